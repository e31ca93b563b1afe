//! Handles that a client cannot guess.

/// 128 random bits in hex.
pub fn unguessable() -> Result<String, rmcp::ErrorData> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| rmcp::ErrorData::internal_error(error.to_string(), None))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
