//! The tools that list, export and rewrite requests.

use tabwarden_policy::ToolEffect::Reads;

use crate::tools::spec::Tool;

const GROUP: &str = "network";

pub const TOOLS: &[Tool] = &[Tool {
    name: "browser_network",
    group: GROUP,
    effect: Reads,
    description: "List the tab's new requests, with status, type and time.",
    params: &[],
    example: "{}",
    run: |session, _| session.read_network(),
}];
