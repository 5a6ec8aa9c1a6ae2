from campaigns.forms.base import ActionForm, AmountField, NoteField, Readers


class UndoForm(ActionForm):
    reason = NoteField(Readers.AS_THE_EVENT, label="Why? (optional)")


class AdjustForm(ActionForm):
    amount = AmountField(label="Change", help_text="5 adds five points, and −5 takes five away.")
    reason = NoteField(Readers.EVERYONE, label="Reason", required=True)


class NoteForm(ActionForm):
    note = NoteField(Readers.AS_THE_EVENT)
