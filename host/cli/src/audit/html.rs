//! Builds HTML. Invariant: markup comes only from string literals, and every other text is escaped.

#[derive(Default)]
pub struct Html(String);

impl Html {
    /// Appends markup, with one of `texts` at each `{}`. A text is safe in content and in quoted attributes.
    pub fn add(&mut self, markup: &'static str, texts: &[&str]) {
        let mut texts = texts.iter();
        for part in markup.split("{}") {
            self.0.push_str(part);
            for c in texts.next().into_iter().flat_map(|text| text.chars()) {
                match c {
                    '&' | '<' | '>' | '"' | '\'' => self.0 += &format!("&#{};", u32::from(c)),
                    // These would reverse the text around them.
                    '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\0' => self.0.push('\u{fffd}'),
                    _ => self.0.push(c),
                }
            }
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
