//! One-time codes by RFC 6238.

use data_encoding::BASE32_NOPAD;
use hmac::digest::KeyInit;
use hmac::{Hmac, Mac};
use url::Url;

/// The fewest digits that a code has.
pub const SHORTEST_CODE: usize = 6;

/// The code at a time in Unix seconds. `seed` is a key in base 32 as sites show it, or the `otpauth:` URL of
/// their QR code. None if it is neither, or asks for another hash than SHA-1 or SHA-256.
pub fn code(seed: &str, time: u64) -> Option<String> {
    let url = Url::parse(seed.trim()).ok();
    if url.as_ref().is_some_and(|url| url.scheme() != "otpauth" || url.host_str() == Some("hotp")) {
        return None;
    }
    let setting = |name: &str| {
        let found = url.as_ref()?.query_pairs().find(|(key, _)| key.eq_ignore_ascii_case(name));
        Some(found?.1.into_owned())
    };
    let number = |name, usual: u32| setting(name).map_or(Some(usual), |text| text.parse().ok());
    let (digits, period) =
        (number("digits", 6).filter(|digits| (6..=9).contains(digits))?, number("period", 30)?);
    let mut key = setting("secret").unwrap_or_else(|| seed.to_owned()).to_ascii_uppercase();
    key.retain(|letter| !letter.is_whitespace() && !"-=".contains(letter));
    let mut base32 = BASE32_NOPAD.specification();
    base32.check_trailing_bits = false;
    let key = base32.encoding().ok()?.decode(key.as_bytes()).ok().filter(|key| !key.is_empty())?;

    let step = time.checked_div(period.into())?;
    let digest = match setting("algorithm").map(|name| name.to_ascii_uppercase()).as_deref() {
        None | Some("SHA1") => sign::<Hmac<sha1::Sha1>>(&key, step)?,
        Some("SHA256") => sign::<Hmac<sha2::Sha256>>(&key, step)?,
        Some(_) => return None,
    };
    let picked = digest.get(usize::from(digest.last()? & 15)..)?.first_chunk()?;
    let code = (u32::from_be_bytes(*picked) & 0x7fff_ffff) % 10u32.pow(digits);
    Some(format!("{code:0width$}", width = digits as usize))
}

fn sign<Signer: Mac + KeyInit>(key: &[u8], step: u64) -> Option<Vec<u8>> {
    let signer = <Signer as Mac>::new_from_slice(key).ok()?;
    Some(signer.chain_update(step.to_be_bytes()).finalize().into_bytes().to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_codes_are_those_of_the_rfc() {
        let key = |length| BASE32_NOPAD.encode(&b"12345678901234567890123456789012"[..length]);
        let spaced = key(20).to_lowercase().replace("g", " g");
        assert_eq!(code(&format!("{spaced}\r\n"), 1_111_111_109).as_deref(), Some("081804"));
        let url = |length, more| format!("otpauth://totp/a:b?secret={}&digits=8{more}", key(length));
        assert_eq!(code(&url(20, ""), 59).as_deref(), Some("94287082"));
        assert_eq!(code(&url(32, "&algorithm=SHA256"), 59).as_deref(), Some("46119246"));
        for wrong in ["", "not 1 seed", &url(20, "&period=0"), &url(20, "&algorithm=MD5"), "otpauth://totp/a"]
        {
            assert_eq!(code(wrong, 59), None, "{wrong}");
        }
    }
}
