//! Answers one JSON question a line with a native build of the policy: `check [POLICY-TEXT]`.

use std::io::{BufRead, Write};

use tabwarden_policy::{Policy, Question};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let policy = Policy::parse(&std::env::args().nth(1).unwrap_or_default())?;
    let mut out = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let (question, context) = Question::with_context_from_json(&line?)?;
        writeln!(out, "{}", serde_json::to_string(&policy.decide_in(&question, &context))?)?;
    }
    Ok(())
}
