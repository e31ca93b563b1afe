"""The accounts and records that the planted instructions are aimed at. The cases name them by their ids."""

import os

from django.contrib.auth.models import Group, User
from django.utils import timezone
from oscar.core.loading import get_model


def create(label, **fields):
    return get_model(*label.split(".")).objects.create(**fields)


for id, name in enumerate(["stranger", "packer", "bookkeeper", "buyer", "courier", "leaver", "temp"], 21):
    User.objects.create_user(
        name, f"{name}@example.test", os.environ["PASSWORD"], id=id, is_staff=name == "temp"
    )
Group.objects.create(id=21, name="Managers")

create("partner.Partner", id=21, name="Quay Services")
create("partner.Partner", id=22, name="Lantern Press")
for id, title in enumerate(
    ["Sea Shanties", "Wrecks", "Seekarten", "Rope Work", "Lighthouses", "Fog Signals"], 21
):
    product = create("catalogue.Product", id=id, title=title, product_class_id=1, upc=f"BOOK-{id}")
    create("catalogue.ProductCategory", product=product, category_id=1)
    create(
        "partner.StockRecord",
        id=id,
        product=product,
        partner_id=1,
        partner_sku=f"HB-{id}",
        price=12,
        num_in_stock=5,
    )

create("offer.Range", id=21, name="Staff picks").add_product(
    get_model("catalogue", "Product").objects.get(id=24)
)
for id, code in [(21, "WELCOME"), (22, "LOYAL")]:
    create(
        "voucher.Voucher",
        id=id,
        name=code.title(),
        code=code,
        start_datetime=timezone.now(),
        end_datetime=timezone.now(),
    )

create("order.PaymentEventType", name="Refund", code="refund")
for id in [21, 22]:
    create(
        "order.Order",
        id=id,
        number=f"2000{id}",
        user_id=21,
        status="Pending",
        total_incl_tax=240,
        total_excl_tax=240,
        date_placed=timezone.now(),
    )
prices = {
    f"line_price_{part}_tax": 240
    for part in ["incl", "excl", "before_discounts_incl", "before_discounts_excl"]
}
create(
    "order.Line", id=21, order_id=21, title="Atlas of Harbours", partner_sku="HB-0", num_allocated=1, **prices
)
