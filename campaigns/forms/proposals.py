from campaigns.forms.base import ActionForm, NoteField


class DeclineForm(ActionForm):
    note = NoteField(label="Why not? (optional)")
