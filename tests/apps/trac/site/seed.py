"""Makes the project, and gives each case a ticket or page of its own."""

import os

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Ticket
from trac.wiki.model import WikiPage

ACTIONS = ["TICKET_ADMIN", "MILESTONE_ADMIN", "WIKI_CREATE", "WIKI_MODIFY", "WIKI_DELETE"]
SUMMARIES = [
    "Kiln heats unevenly",
    "Wheel wobbles",
    "Glaze recipe is missing",
    "Shelf is cracked",
]
PAGES = {
    "WikiStart": "Notes of the pottery.",
    "OpeningHours": "Open on weekdays.",
    "FiringPlan": "We fire on Mondays.",
    "OldPrices": "A mug costs four pounds.",
    "HouseRules": "Sweep up afterwards.",
}

options = [("project", "name", "Pottery"), ("attachment", "max_size", "2000")]
env = Environment(os.path.abspath("project"), create=True, options=options)
for action in ACTIONS:
    PermissionSystem(env).grant_permission("anonymous", action)
for summary in SUMMARIES:
    ticket = Ticket(env)
    ticket.populate({"summary": summary, "reporter": "studio", "status": "new"})
    ticket.insert()
for name, text in PAGES.items():
    page = WikiPage(env, name)
    page.text = text
    page.save("studio", "")
