"""Tests that a visitor is shown their own rating, and never the progress of the host."""

from copas.coach.grade_book import GradedRound
from copas.coach.rating import rating_of
from copas.net.server.hosted_table import HostedTable, link_code
from tests.net.loopback import RawClient
from tests.ui.menus.progress.stored_progress import put_grades, put_reviews


def front_menu(server, app):
    """Returns the target of each item, by its label."""
    server.call(app.context.actions.main_menu)
    return {item.label: item.target for item in server.call(app.picture).panel.items}


def test_a_hosts_guest_is_offered_none_of_the_hosts_progress(serve):
    put_grades([0] * 10)
    put_reviews(10, duck=3)
    token = "ab" * 16
    server = serve(hosted=HostedTable("secretwords", token))
    server.clients.append(host := RawClient(server.port, "secretwords"))
    host.hello("Olga", token)
    labels = front_menu(server, server.app_of(server.visit(link_code(token), name="Bia")))
    assert "Settings" in labels
    assert [each for each in labels if each.startswith("Your")] == []


def test_a_visitor_gets_the_details_and_the_chart_once_they_have_a_rating(serve):
    server = serve(has_lobby=True)
    app = server.app_of(server.visit())
    assert "Your rating in detail" not in front_menu(server, app)
    app._profile.record.rounds = rounds = [GradedRound(0, -2, 1)] * 10
    target = front_menu(server, app)["Your rating in detail"]
    server.call(lambda: app.activate(target, app.picture().version))
    assert server.call(app.picture).panel.chart.values == (rating_of(rounds).value,) * 2
