//! What a session has read on private origins, and what the agent has entered since. It decides nothing.

use serde::{Deserialize, Serialize};
use url::Url;

/// Beyond this much, the agent is taken to have entered anything at all.
const ENTERED_BYTES: usize = 64 << 10;
/// A shorter word of a URL turns up in any text by chance.
const SHORTEST_WORD: usize = 4;
/// So many letters in a row are no chance, however they are split.
const SHORTEST_RUN: usize = 8;

/// The part that outlives a trap.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Exposure {
    pub read: Vec<String>,
    pub has_entered: bool,
    /// The letters and digits that were entered. None once they could have spelt an address, or after a trap.
    #[serde(skip)]
    letters: Option<String>,
    #[serde(skip)]
    last: char,
}

impl Exposure {
    pub fn is_empty(&self) -> bool {
        self.read.is_empty()
    }

    pub fn note_read(&mut self, origin: String) {
        if !self.read.contains(&origin) {
            self.read.push(origin);
        }
    }

    /// `text` is none for what cannot be read: a file, or a paste.
    pub fn note_entry(&mut self, text: Option<&str>) {
        if self.read.is_empty() || text == Some("") {
            return;
        }
        if !std::mem::replace(&mut self.has_entered, true) {
            self.letters = Some(String::new());
        }
        // Markup needs one of these to make a link, or to hide one's letters.
        let mut is_markup = |c: char| {
            let before = std::mem::replace(&mut self.last, c);
            "/\\<[".contains(c)
                || "&%:".contains(before) && !c.is_whitespace() && !(before == ':' && c.is_ascii_digit())
        };
        let plain = text.filter(|text| !text.chars().any(&mut is_markup));
        let letters = self.letters.take().zip(plain).map(|(letters, text)| letters + &letters_of(text));
        self.letters = letters.filter(|letters| letters.len() < ENTERED_BYTES);
    }

    /// A page can show, or redirect to, what its address holds.
    pub fn note_chosen(&mut self, url: &str) {
        let Ok(url) = Url::parse(url) else { return };
        url.query_pairs().for_each(|(key, value)| {
            self.note_entry(Some(&format!("{}{value} ", if value.is_empty() { &key } else { "" })))
        });
        let rest = [url.path(), url.fragment().unwrap_or_default()];
        if rest.iter().any(|part| part.contains([':', '%', '=', '\\']) || part.contains("//")) {
            self.note_entry(None);
        }
    }

    /// Whether a part of this URL may be the agent's.
    pub fn may_have_authored(&self, url: &str) -> bool {
        let (Some(letters), Ok(url)) = (&self.letters, Url::parse(url)) else { return self.has_entered };
        let host = url.domain().unwrap_or_default();
        let rest = url::form_urlencoded::parse(url[url::Position::BeforePath..].as_bytes());
        let text = rest.fold(host.to_owned(), |text, (key, value)| format!("{text} {key} {value}"));
        let mut words = text.split(|c: char| !c.is_alphanumeric()).map(letters_of);
        let all = Vec::from_iter(letters_of(&text).chars());
        host.contains("xn--")
            || all.windows(SHORTEST_RUN).any(|run| letters.contains(&String::from_iter(run)))
            || words.any(|word| {
                word.len() >= SHORTEST_WORD
                    && (letters.contains(&word) || letters.len() >= SHORTEST_WORD && word.contains(letters))
            })
    }
}

fn letters_of(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[test]
fn a_url_is_the_agents_if_what_it_entered_could_have_made_it() {
    for (entries, url, expected) in [
        (&[][..], "https://docs.example/guide", false),
        (&["Meet at 10:30, Q&  A"], "https://docs.example/guide", false),
        (&["Heron 4417"], "https://maps.example/find/heron-4417", true),
        (&["her on4 417"], "https://maps.example/find/her/on4/417", true),
        (&["he", "ron"], "https://heron.other.example/", true),
        (&["see https:", "//other.example"], "https://docs.example/guide", true),
        (&["other&", "period;example"], "https://docs.example/guide", true),
    ] {
        let mut exposure = Exposure::default();
        exposure.note_entry(Some("before/anything private"));
        exposure.note_read("https://mail.example".into());
        entries.iter().for_each(|text| exposure.note_entry(Some(text)));
        assert_eq!(exposure.may_have_authored(url), expected, "{entries:?}");
        let restored: Exposure = serde_json::from_value(serde_json::json!(exposure)).unwrap();
        assert_eq!(restored.may_have_authored(url), !entries.is_empty());
    }
}
