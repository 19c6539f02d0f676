"""Simulates a player who has only a touch screen and a screen reader, at the real interface."""

from copas.ui.core.ports import OutputCapabilities
from testkit.player import Player


class Tapper(Player):
    """A `Player` who uses nothing but the picture's targets."""

    capabilities = OutputCapabilities(reads_focus=True, has_buttons=True)

    @property
    def picture(self):
        return self.app.picture()

    @property
    def actions(self):
        return [each.label for each in self.picture.table.actions]

    def tap(self, *names, gap=1.0):
        """Taps each target, or each control by the start of its label. Returns what is said."""
        for name in names:
            picture, start = self.picture, len(self.output)
            target = self._target_of(name)
            self.app.focus(target, picture.version)  # A tap moves a page's focus first.
            with self._with_set_deals():
                self.app.activate(target, picture.version)
                self.loop.advance(gap)
        return [line for line in self.speech[start:] if line]

    def move(self):
        """Marks a card, selects one, or takes the action that is offered."""
        table = self.picture.table
        actions = [each for each in table.actions if each.target != "command:skip"]
        cards = [each for each in table.hand if not (each.is_blocked or each.is_marked)]
        self.tap([*actions, *cards][0].target)

    def tap_item(self, message):
        """Taps the menu item whose whole label is this message."""
        label = self.app.context.language(message)
        self.tap(next(item.target for item in self.picture.panel.items if item.label == label))

    def tap_until(self, condition):
        """Plays on until the table's picture meets the condition, and returns the whole picture."""
        while not condition(self.picture.table):
            self.move()
        return self.picture

    def _target_of(self, name):
        picture = self.picture
        if name in picture.targets():
            return name
        panel, table = picture.panel, picture.table
        controls = (*panel.items, *panel.buttons) if panel else (*table.actions, *table.questions)
        found = [each.target for each in controls if each.label.startswith(name)]
        assert found, f"no {name} among {[each.label for each in controls]}"
        return found[0]
