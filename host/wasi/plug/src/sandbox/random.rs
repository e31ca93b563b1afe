//! Gives WASI's randomness to the libraries that ask `getrandom`, which knows no source on this target.

use wasip2::random::random::get_random_bytes;

pub fn fill(bytes: &mut [u8]) {
    bytes.copy_from_slice(&get_random_bytes(bytes.len() as u64));
}

#[allow(clippy::unnecessary_wraps, reason = "getrandom sets the signature")]
fn for_rustcrypto(bytes: &mut [u8]) -> Result<(), getrandom_of_rustcrypto::Error> {
    fill(bytes);
    Ok(())
}

getrandom_of_rustcrypto::register_custom_getrandom!(for_rustcrypto);

/// `.cargo/config.toml` and `host/components/build` tell `getrandom` to call this.
#[allow(unsafe_code, reason = "getrandom's way of taking a source")]
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    start: *mut u8,
    length: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: getrandom passes room for `length` bytes, which are initialised before a slice is made of them.
    fill(unsafe {
        start.write_bytes(0, length);
        std::slice::from_raw_parts_mut(start, length)
    });
    Ok(())
}
