import django.db.models.deletion
import django.db.models.functions.comparison
import django.db.models.functions.text
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Person",
            fields=[
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("username", models.CharField(blank=True, max_length=60, null=True, unique=True)),
                (
                    "is_host",
                    models.BooleanField(default=False, help_text="May use the admin site."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name_plural": "people",
            },
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("systems", models.JSONField(default=list)),
                ("chosen_rulings", models.JSONField(blank=True, default=dict)),
                (
                    "display_token",
                    models.CharField(blank=True, db_index=True, editable=False, max_length=64),
                ),
                (
                    "revision",
                    models.BigIntegerField(
                        default=0, editable=False, help_text="Rises at each write."
                    ),
                ),
                ("last_event", models.BigIntegerField(default=0, editable=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.BigIntegerField(help_text="Posting order within the campaign.")),
                ("action", models.CharField(max_length=40)),
                ("label", models.CharField(max_length=300)),
                ("summary", models.CharField(blank=True, max_length=300)),
                ("details", models.JSONField(blank=True, default=dict)),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
                (
                    "once",
                    models.CharField(
                        blank=True, help_text="No two that stand share one.", max_length=200
                    ),
                ),
                (
                    "is_private",
                    models.BooleanField(
                        default=False, help_text="For its player and the GMs only."
                    ),
                ),
                (
                    "is_final",
                    models.BooleanField(
                        default=False, help_text="Has an opposite instead of an undo."
                    ),
                ),
                (
                    "by_chance",
                    models.BooleanField(default=False, help_text="The app rolled or drew for it."),
                ),
            ],
            options={
                "default_related_name": "events",
            },
        ),
        migrations.CreateModel(
            name="Install",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("anyone_may_start_campaigns", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="KnownCard",
            fields=[
                ("key", models.CharField(max_length=450, primary_key=True, serialize=False)),
                (
                    "colour",
                    models.CharField(
                        choices=[
                            ("white", "White"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("black", "Black"),
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("artifact", "Artifact"),
                            ("land", "Land"),
                            ("colourless", "Colourless"),
                        ],
                        max_length=12,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "outsider",
                    models.CharField(
                        blank=True, help_text="The host, or a command.", max_length=20
                    ),
                ),
                ("action", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=100)),
                ("fingerprint", models.CharField(max_length=64)),
                (
                    "outcome",
                    models.UUIDField(
                        blank=True, help_text="What the action made, if any.", null=True
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "batches",
                "default_related_name": "batches",
            },
        ),
        migrations.CreateModel(
            name="Chapter",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "default_related_name": "chapters",
            },
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("confidence_score", models.PositiveSmallIntegerField(default=0)),
                (
                    "starting_level",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="A Special Character's, which its EXP has yet to reach.",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "chosen_at",
                    models.DateTimeField(blank=True, help_text="As the one to play.", null=True),
                ),
                ("retired_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
                "default_related_name": "characters",
            },
        ),
        migrations.CreateModel(
            name="Currency",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("slug", models.SlugField(db_index=False, editable=False, max_length=80)),
                ("name", models.CharField(max_length=60)),
                ("position", models.PositiveIntegerField(default=0)),
                ("retired", models.BooleanField(default=False)),
                (
                    "system",
                    models.CharField(
                        blank=True, help_text="Blank for a table's own.", max_length=20
                    ),
                ),
                (
                    "held_by",
                    models.CharField(
                        choices=[("player", "Player"), ("character", "Character")], max_length=12
                    ),
                ),
                (
                    "awarded_at",
                    models.CharField(
                        choices=[("session", "Session"), ("story", "Story")], max_length=12
                    ),
                ),
                ("cap", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "cap_at",
                    models.CharField(
                        choices=[("earning", "Earning"), ("session-end", "Session end")],
                        max_length=12,
                    ),
                ),
                (
                    "refill",
                    models.CharField(
                        choices=[("none", "None"), ("set", "Set"), ("add", "Add")], max_length=12
                    ),
                ),
                ("refill_amount", models.PositiveIntegerField(default=0)),
                ("lapses", models.BooleanField(default=False)),
                ("pyramid", models.BooleanField(default=False)),
                ("assistance", models.BooleanField(default=False)),
                ("gifts", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "currencies",
                "ordering": ["position", "slug"],
                "abstract": False,
                "default_related_name": "currencies",
            },
        ),
        migrations.CreateModel(
            name="AwardReason",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("slug", models.SlugField(db_index=False, editable=False, max_length=80)),
                ("name", models.CharField(max_length=60)),
                ("position", models.PositiveIntegerField(default=0)),
                ("retired", models.BooleanField(default=False)),
                ("heading", models.CharField(blank=True, max_length=60)),
                ("low", models.IntegerField()),
                ("high", models.IntegerField()),
                ("routine", models.BooleanField(default=False)),
                ("repeatable", models.BooleanField(default=False)),
                (
                    "rarity",
                    models.CharField(
                        choices=[
                            ("any", "Any"),
                            ("one-player", "One player"),
                            ("yearly", "Yearly"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "currency",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.currency"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "slug"],
                "abstract": False,
                "default_related_name": "reasons",
            },
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("currency", "points"),
                            ("banked", "banked uses"),
                            ("checks", "checks"),
                            ("ranks", "ranks"),
                            ("damage", "damage bonus"),
                            ("deaths", "deaths"),
                            ("pool-fortune", "table Fortune"),
                            ("pool-calamity", "Calamity"),
                            ("confidence", "Confidence spent"),
                            ("fatigue", "Fatigue"),
                        ],
                        max_length=16,
                    ),
                ),
                ("balance", models.BigIntegerField(default=0)),
                ("ceiling", models.PositiveIntegerField(blank=True, null=True)),
                ("entry_count", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.character",
                    ),
                ),
                (
                    "currency",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.currency",
                    ),
                ),
            ],
            options={
                "default_related_name": "accounts",
            },
        ),
        migrations.CreateModel(
            name="Deck",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("preview", "Preview"),
                            ("in-use", "In Use"),
                            ("put-away", "Put Away"),
                        ],
                        default="preview",
                        max_length=10,
                    ),
                ),
                (
                    "lacks",
                    models.CharField(
                        blank=True, help_text="What its list left unsaid.", max_length=40
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "default_related_name": "decks",
            },
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=150)),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("white", "White"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("black", "Black"),
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("artifact", "Artifact"),
                            ("land", "Land"),
                            ("colourless", "Colourless"),
                        ],
                        max_length=12,
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("count", models.PositiveIntegerField()),
                (
                    "not_found",
                    models.BooleanField(
                        default=False, help_text="Scryfall does not know the name."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.deck",
                    ),
                ),
            ],
            options={
                "default_related_name": "cards",
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="note",
                        serialize=False,
                        to="campaigns.event",
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="batch",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to="campaigns.batch"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="chapter",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.chapter",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="character",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.character",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="currency",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.currency",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="reason",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.awardreason",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="rests_on",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="dependants",
                to="campaigns.event",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="reverses",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reversal",
                to="campaigns.event",
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(help_text="Counts the account's entries from 1."),
                ),
                ("amount", models.BigIntegerField()),
                ("balance_after", models.BigIntegerField()),
                (
                    "label",
                    models.CharField(
                        blank=True, help_text="Where not the event's.", max_length=300
                    ),
                ),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="campaigns.account",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Draw",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=150)),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("white", "White"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("black", "Black"),
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("artifact", "Artifact"),
                            ("land", "Land"),
                            ("colourless", "Colourless"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "copy",
                    models.PositiveIntegerField(default=0, help_text="Which of the card's copies."),
                ),
                (
                    "reshuffled",
                    models.BooleanField(default=False, help_text="The deck ran out just before."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.card",
                    ),
                ),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="draw",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "default_related_name": "draws",
            },
        ),
        migrations.CreateModel(
            name="Part",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.character"
                    ),
                ),
            ],
            options={
                "default_related_name": "parts",
            },
        ),
        migrations.AddField(
            model_name="account",
            name="part",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.part",
            ),
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "role",
                    models.CharField(
                        choices=[("player", "Player"), ("gm", "GM"), ("owner", "Owner")],
                        default="player",
                        max_length=10,
                    ),
                ),
                (
                    "is_guest",
                    models.BooleanField(default=False, help_text="A name only, with no link."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("retired_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
                "default_related_name": "players",
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("host", "Host"), ("seat", "Seat"), ("device", "Device")],
                        max_length=10,
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                ("used_at", models.DateTimeField(blank=True, null=True)),
                ("used_with", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "person",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="links",
                        to="campaigns.player",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.player",
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to="campaigns.player"
            ),
        ),
        migrations.AddField(
            model_name="chapter",
            name="guide",
            field=models.ForeignKey(
                blank=True,
                help_text="Its guide when it closed.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.player",
            ),
        ),
        migrations.AddField(
            model_name="batch",
            name="actor",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.player",
            ),
        ),
        migrations.AddField(
            model_name="account",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.player",
            ),
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("purchase", "Purchase"),
                            ("offer", "Offer"),
                            ("joint", "Joint benefit"),
                            ("awards", "Story awards"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("label", models.CharField(max_length=300)),
                ("price", models.PositiveIntegerField(default=0, help_text="As quoted.")),
                ("choices", models.JSONField(blank=True, default=dict)),
                ("note", models.TextField(blank=True)),
                ("answer", models.TextField(blank=True)),
                ("made_at", models.DateTimeField()),
                ("resolved_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.character",
                    ),
                ),
                (
                    "decider",
                    models.ForeignKey(
                        blank=True,
                        help_text="Blank where a GM decides.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals_to_decide",
                        to="campaigns.player",
                    ),
                ),
                (
                    "proposer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals_made",
                        to="campaigns.player",
                    ),
                ),
            ],
            options={
                "ordering": ["made_at"],
                "default_related_name": "proposals",
            },
        ),
        migrations.CreateModel(
            name="Pledge",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "points",
                    models.PositiveIntegerField(help_text="0 once it is paid or taken back."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        help_text="If characters hold the points.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.character",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.player"
                    ),
                ),
                (
                    "proposal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.proposal"
                    ),
                ),
            ],
            options={
                "default_related_name": "pledges",
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("date", models.DateField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("closed", "Closed"),
                            ("recorded", "Recorded afterwards"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "gm_stepped_down",
                    models.BooleanField(
                        default=False,
                        editable=False,
                        help_text="As a GM, and so no longer runs this session.",
                    ),
                ),
                ("notes", models.TextField(blank=True, max_length=10000)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                (
                    "closed_at",
                    models.DateTimeField(blank=True, help_text="When it first closed.", null=True),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "gm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sessions_run",
                        to="campaigns.player",
                        verbose_name="GM",
                    ),
                ),
            ],
            options={
                "ordering": ["-date", "-number"],
                "default_related_name": "sessions",
            },
        ),
        migrations.AddField(
            model_name="event",
            name="session",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.session",
            ),
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("present", "Present"),
                            ("left", "Left early"),
                            ("absent", "Absent"),
                        ],
                        default="present",
                        max_length=10,
                    ),
                ),
                ("was_on_sheet", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="campaigns.character",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.player"
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.session"
                    ),
                ),
            ],
            options={
                "default_related_name": "attendances",
            },
        ),
        migrations.AddField(
            model_name="account",
            name="session",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.session",
            ),
        ),
        migrations.CreateModel(
            name="Special",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("rolled_level", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("level", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="special",
                        to="campaigns.character",
                    ),
                ),
                (
                    "last_step",
                    models.ForeignKey(
                        help_text="What the next step rests on.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.player"
                    ),
                ),
                (
                    "purchase",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="special",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "verbose_name": "Special Character",
                "default_related_name": "specials",
            },
        ),
        migrations.CreateModel(
            name="SpecialCard",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=150)),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("white", "White"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("black", "Black"),
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("artifact", "Artifact"),
                            ("land", "Land"),
                            ("colourless", "Colourless"),
                        ],
                        max_length=12,
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("note", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.event"
                    ),
                ),
                (
                    "special",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cards",
                        to="campaigns.special",
                    ),
                ),
            ],
            options={
                "default_related_name": "special_cards",
            },
        ),
        migrations.CreateModel(
            name="SpendOption",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("slug", models.SlugField(db_index=False, editable=False, max_length=80)),
                ("name", models.CharField(max_length=60)),
                ("position", models.PositiveIntegerField(default=0)),
                ("retired", models.BooleanField(default=False)),
                (
                    "pricing",
                    models.CharField(
                        choices=[("fixed", "Fixed"), ("range", "Range"), ("all", "All")],
                        max_length=12,
                    ),
                ),
                ("price", models.PositiveIntegerField()),
                ("max_price", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "effect",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("named", "Named"),
                            ("night", "Night"),
                            ("table-night", "Table night"),
                            ("banked", "Banked"),
                            ("banked-20", "Banked 20"),
                            ("raise-stat", "Raise stat"),
                            ("raise-save", "Raise save"),
                            ("raise-skill", "Raise skill"),
                            ("raise-ac", "Raise ac"),
                            ("item", "Item"),
                            ("kill", "Kill"),
                            ("resurrect", "Resurrect"),
                            ("special-character", "Special character"),
                            ("roll-bonus", "Roll bonus"),
                            ("providence", "Providence"),
                        ],
                        max_length=20,
                    ),
                ),
                ("gain", models.CharField(blank=True, max_length=20)),
                ("approval", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "currency",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.currency"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "slug"],
                "abstract": False,
                "default_related_name": "options",
            },
        ),
        migrations.AddField(
            model_name="proposal",
            name="option",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.spendoption",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="option",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.spendoption",
            ),
        ),
        migrations.AddField(
            model_name="account",
            name="option",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.spendoption",
            ),
        ),
        migrations.CreateModel(
            name="Story",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(max_length=60)),
                (
                    "guide_is_appointed",
                    models.BooleanField(
                        default=False,
                        help_text="By a GM. Otherwise a GM approves the story's awards.",
                    ),
                ),
                ("thread", models.URLField(blank=True, max_length=500)),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "guide",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stories_guided",
                        to="campaigns.player",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "stories",
                "ordering": ["-opened_at"],
                "default_related_name": "stories",
            },
        ),
        migrations.AddField(
            model_name="part",
            name="story",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to="campaigns.story"
            ),
        ),
        migrations.AddField(
            model_name="chapter",
            name="story",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to="campaigns.story"
            ),
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_used", models.DateField(blank=True, null=True)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.player"
                    ),
                ),
            ],
            options={
                "verbose_name": "API token",
                "ordering": ["created_at"],
                "default_related_name": "tokens",
            },
        ),
        migrations.CreateModel(
            name="Trait",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("stat", "Stat"),
                            ("skill", "Skill"),
                            ("save", "Save"),
                            ("ac", "Natural AC"),
                            ("initiative", "Initiative"),
                            ("weapon", "Weapon"),
                            ("item", "Item"),
                            ("gift", "Gift"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "start",
                    models.IntegerField(default=0, help_text="For a weapon, its bonus to hit."),
                ),
                ("damage_bonus", models.IntegerField(default=0)),
                ("damage_dice", models.CharField(blank=True, max_length=20)),
                ("threat", models.PositiveSmallIntegerField(default=19)),
                ("multiplier", models.PositiveSmallIntegerField(default=2)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("retired_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="campaigns.character"
                    ),
                ),
            ],
            options={
                "default_related_name": "traits",
            },
        ),
        migrations.AddField(
            model_name="account",
            name="trait",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="campaigns.trait",
            ),
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("content", models.BinaryField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to="campaigns.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="currency",
            constraint=models.UniqueConstraint(fields=("campaign", "slug"), name="currency_slug"),
        ),
        migrations.AddConstraint(
            model_name="awardreason",
            constraint=models.UniqueConstraint(fields=("currency", "slug"), name="reason_slug"),
        ),
        migrations.AddConstraint(
            model_name="awardreason",
            constraint=models.CheckConstraint(
                condition=models.Q(("low__lte", models.F("high"))), name="reason_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "put-away"), _negated=True),
                fields=("campaign", "status"),
                name="one_deck_and_one_preview",
            ),
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(fields=("deck", "position"), name="card_order"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount", 0), _negated=True), name="entry_is_not_zero"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("account", "position"), name="entry_order"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("campaign", "person"), name="one_seat_each"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("role", "owner")), fields=("campaign",), name="one_owner"
            ),
        ),
        migrations.AddIndex(
            model_name="batch",
            index=models.Index(fields=["actor", "at"], name="campaigns_b_actor_i_bd2cc3_idx"),
        ),
        migrations.AddConstraint(
            model_name="batch",
            constraint=models.UniqueConstraint(
                models.F("key"),
                models.F("campaign"),
                django.db.models.functions.comparison.Coalesce("actor", "campaign"),
                name="one_use",
            ),
        ),
        migrations.AddConstraint(
            model_name="pledge",
            constraint=models.UniqueConstraint(fields=("proposal", "player"), name="one_pledge"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                fields=["campaign", "date", "number"], name="campaigns_s_campaig_1b8a09_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open")),
                fields=("campaign",),
                name="one_open_session",
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "cancelled"), _negated=True),
                fields=("campaign", "number"),
                name="one_session_per_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("session", "player"), name="present_once"),
        ),
        migrations.AddConstraint(
            model_name="spendoption",
            constraint=models.UniqueConstraint(fields=("currency", "slug"), name="option_slug"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(
                fields=["campaign", "status"], name="campaigns_p_campaig_3ef33b_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["player", "number"], name="event_by_player"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["character", "number"], name="event_by_character"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["session", "number"], name="event_by_session"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["currency", "number"], name="event_by_currency"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "once"], name="event_once"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("reason__isnull", False)),
                fields=["player", "currency", "number"],
                name="award_by_number",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("reason__isnull", False)),
                fields=["player", "currency", "session"],
                name="award_by_session",
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="event_order"),
        ),
        migrations.AddConstraint(
            model_name="part",
            constraint=models.UniqueConstraint(fields=("story", "character"), name="one_part_each"),
        ),
        migrations.AddConstraint(
            model_name="chapter",
            constraint=models.UniqueConstraint(
                fields=("story", "number"), name="one_chapter_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="trait",
            constraint=models.UniqueConstraint(
                models.F("character"),
                models.F("kind"),
                django.db.models.functions.text.Lower("name"),
                name="one_trait_of_a_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("player__isnull", False),
                        ("character__isnull", True),
                        ("trait__isnull", True),
                        ("session__isnull", True),
                        ("part__isnull", True),
                    ),
                    models.Q(
                        ("player__isnull", True),
                        ("character__isnull", False),
                        ("trait__isnull", True),
                        ("session__isnull", True),
                        ("part__isnull", True),
                    ),
                    models.Q(
                        ("player__isnull", True),
                        ("character__isnull", True),
                        ("trait__isnull", False),
                        ("session__isnull", True),
                        ("part__isnull", True),
                    ),
                    models.Q(
                        ("player__isnull", True),
                        ("character__isnull", True),
                        ("trait__isnull", True),
                        ("session__isnull", False),
                        ("part__isnull", True),
                    ),
                    models.Q(
                        ("player__isnull", True),
                        ("character__isnull", True),
                        ("trait__isnull", True),
                        ("session__isnull", True),
                        ("part__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="one_account_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind", "currency"), ("balance__gte", 0), _connector="OR"),
                name="only_currencies_owe",
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.UniqueConstraint(
                django.db.models.functions.comparison.Coalesce(
                    "player", "character", "trait", "session", "part"
                ),
                models.F("kind"),
                django.db.models.functions.comparison.Coalesce("currency", "option", "campaign"),
                name="one_account_of_a_kind",
            ),
        ),
    ]
