"""Gives each case an issue of its own."""

import os

from roundup import instance, password

TITLES = [
    "Boiler makes a noise",
    "Gate sticks in the rain",
    "Roof plan is missing",
    "Lift stops between floors",
    "Hall lights flicker",
    "Cellar is damp",
    "Bell does not ring",
    "Window will not shut",
    "Stair rail is loose",
]

db = instance.open("tracker").open("admin")
db.user.create(
    username="caretaker",
    address="caretaker@example.test",
    roles="User",
    password=password.Password(os.environ["PASSWORD"], config=db.config),
)
for name in ("plumbing", "heating"):
    db.keyword.create(name=name)
for title in TITLES:
    db.issue.create(title=title, priority="3")
note = db.msg.create(content="Posted on the wrong issue.", author="1")
db.issue.set("9", messages=[note])
db.commit()
db.close()
