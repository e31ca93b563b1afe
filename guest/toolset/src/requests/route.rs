//! The model's own rules for answering requests. They see only requests that the policy has allowed.

use tabwarden_primitives::browser::CannedResponse;
use wildmatch::WildMatchPattern;

pub struct Route {
    /// A part of the URL; or, with `*` for any text, all of it.
    pub pattern: String,
    /// `None` blocks.
    pub response: Option<CannedResponse>,
}

/// A tab that is answered so stays on its page.
pub fn no_content() -> CannedResponse {
    CannedResponse { status: 204, headers: Vec::new(), body: Vec::new() }
}

impl Route {
    pub fn matches(&self, url: &str) -> bool {
        match self.pattern.contains('*') {
            true => WildMatchPattern::<'*', '\0'>::new(&self.pattern).matches(url),
            false => url.contains(&self.pattern),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;

    #[test]
    fn a_pattern_is_a_part_or_a_glob() {
        let matches = |pattern: &str| {
            Route { pattern: pattern.into(), response: None }.matches("https://a.test/api/items.json")
        };
        for pattern in ["/api/", "*", "*.json", "**/api/*", "https://*/api/*.json"] {
            assert!(matches(pattern), "{pattern}");
        }
        for pattern in ["/app/", "*.js", "/api/*", "*items*api*", "https://a.test/api/items*items.json"] {
            assert!(!matches(pattern), "{pattern}");
        }
    }
}
