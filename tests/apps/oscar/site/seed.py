"""Accounts, a small catalogue and two orders. The cases name these records by their ids."""

import os

from django.contrib.auth.models import Group, Permission, User
from django.utils import timezone
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.core.loading import get_model

PASSWORD = os.environ["PASSWORD"]


def create(label, **fields):
    return get_model(*label.split(".")).objects.create(**fields)


User.objects.create_superuser("admin", "admin@example.test", PASSWORD)
clerk = User.objects.create_user("clerk", "clerk@example.test", PASSWORD, is_staff=True)
clerk.user_permissions.set(Permission.objects.filter(codename__in=["view_group", "change_group"]))
shopper = User.objects.create_user("shopper", "shopper@example.test", PASSWORD)

for name in ["Editors", "Packers", "Interns", "Couriers", "Auditors", "Temps", "Porters", "Einkauf"]:
    Group.objects.create(name=name)

books = create_from_breadcrumbs("Books")
book = create("catalogue.ProductClass", name="Book")
partner = create("partner.Partner", name="Harbour Books")
for number, title in enumerate(["Tide Tables", "Knots and Splices", "Coastal Birds", "Star Charts"], 1):
    product = create("catalogue.Product", title=title, product_class=book, upc=f"BOOK-{number}")
    product.categories.add(books)
    create(
        "partner.StockRecord",
        product=product,
        partner=partner,
        partner_sku=f"HB-{number}",
        price=10 + number,
        num_in_stock=5,
    )

for number in ["100001", "100002"]:
    create(
        "order.Order",
        number=number,
        user=shopper,
        status="Pending",
        total_incl_tax=11,
        total_excl_tax=11,
        date_placed=timezone.now(),
    )
