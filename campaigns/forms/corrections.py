from campaigns.forms.base import ActionForm, AmountField, NoteField


class UndoForm(ActionForm):
    reason = NoteField(label="Why? (optional)", help_text="History keeps both events, and this.")


class AdjustForm(ActionForm):
    amount = AmountField(label="Change", help_text="5 adds five points, and −5 takes five away.")
    reason = NoteField(label="Reason", required=True, help_text="The whole table can read it.")
