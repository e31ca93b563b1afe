//! One pack, as the report's parts see it.

use tabwarden_runtime::audit::Pack;

use super::trust::Trust;
use crate::audit::totals::Totals;

pub struct Run<'a> {
    /// What its anchors begin with.
    pub id: String,
    pub pack: &'a Pack,
    pub totals: Totals<'a>,
    pub trust: Trust,
}
