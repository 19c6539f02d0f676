"""Puts the picture of the open screens together."""

from copas.narration.picture import Button, Picture
from copas.ui.core.context import Context
from copas.ui.table.picture import picture_of_table
from copas.ui.table.screen import TableScreen


def picture_of(context: Context) -> Picture:
    stack, caption = context.stack, context.speaker.caption
    if not stack:
        return Picture("", stack.version, caption, None, None)
    top, panel = stack.top, stack.top.panel()
    if panel and top.back_label and len(stack) > 1:
        back = Button("back", context.language(top.back_label), "escape")
        panel = panel._replace(buttons=(*panel.buttons, back))
    tables = (picture_of_table(each) for each in reversed(stack) if isinstance(each, TableScreen))
    return Picture(str(top.number), stack.version, top.news(caption), next(tables, None), panel)
