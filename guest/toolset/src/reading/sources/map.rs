//! One file's source map, and the places that it leads to.

use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sourcemap::{DecodedMap, SourceMap};
use tabwarden_secrets::names::without_credentials;
use url::Url;

use super::functions::enclosing_function;
use crate::browser::console::Place;
use crate::text::word;

/// How far before a position its function may begin.
const FUNCTION_REACH: usize = 200_000;
const PATH_BYTES: usize = 8 << 20;

/// Where something was written.
#[derive(Debug, Clone, PartialEq)]
pub struct Origin {
    pub url: String,
    /// What a developer calls the file: a path if a map named it, and otherwise its URL.
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub function: String,
    /// The nearest function around it that has a name.
    pub within: String,
    pub is_library: bool,
}

impl Origin {
    pub fn unmapped(place: &Place) -> Self {
        let Place { function, url, line, column } = place.clone();
        Self {
            is_library: is_library(&url),
            file: url.clone(),
            url,
            line,
            column,
            within: function.clone(),
            function,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let file = word(&without_credentials(&self.file), 200);
        match self.line {
            0 => write!(formatter, "{file}"),
            line => write!(formatter, "{file}:{line}"),
        }
    }
}

pub fn is_library(url: &str) -> bool {
    url.contains("/node_modules/") || url.starts_with("node_modules/")
}

/// The URL in the last `sourceMappingURL` comment of a script or a style sheet.
pub fn map_reference(source: &str) -> Option<&str> {
    let (_, rest) = source.rsplit_once("# sourceMappingURL=")?;
    let reference = rest.split(char::is_whitespace).next()?.trim_end_matches("*/");
    // A script that builds such a comment has more code behind it.
    let is_comment = !reference.is_empty() && !reference.contains(['"', '\'', '`']);
    is_comment.then_some(reference)
}

/// The library puts the root before each source's path, so a small map could fill the memory.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Outline {
    source_root: Option<String>,
    sources: Vec<IgnoredAny>,
    sections: Vec<Outline>,
    map: Option<Box<Outline>>,
}

impl Outline {
    fn path_bytes(&self) -> usize {
        let own = (64 + self.source_root.as_ref().map_or(0, String::len)).saturating_mul(self.sources.len());
        self.sections.iter().chain(self.map.as_deref()).map(Self::path_bytes).fold(own, usize::saturating_add)
    }
}

pub struct FileMap {
    map: SourceMap,
    /// What the map's own paths start from.
    base: Url,
    generated: String,
}

impl FileMap {
    pub fn read(json: &[u8], base: Url, generated: String) -> Option<Self> {
        serde_json::from_slice::<Outline>(json).ok().filter(|outline| outline.path_bytes() <= PATH_BYTES)?;
        let map = match sourcemap::decode_slice(json).ok()? {
            DecodedMap::Regular(map) => map,
            DecodedMap::Index(sections) => sections.flatten().ok()?,
            DecodedMap::Hermes(_) => return None,
        };
        Some(Self { map, base, generated })
    }

    /// Roughly the memory that it takes.
    pub fn weight(&self) -> usize {
        let sources: usize = self.map.source_contents().flatten().map(str::len).sum();
        sources + self.generated.len() + 32 * self.map.get_token_count() as usize
    }

    pub fn origin_of(&self, place: &Place) -> Option<Origin> {
        let (line, column) = (place.line.checked_sub(1)?, place.column.saturating_sub(1));
        let on_line =
            |column| self.map.lookup_token(line, column).filter(|token| token.get_dst_line() == line);
        let token = on_line(column).or_else(|| on_line(u32::MAX))?;
        let url = self.base.join(token.get_source()?).ok()?;
        let is_ignored = self.map.ignore_list().any(|source| *source == token.get_src_id());
        let file = match url.scheme() {
            "file" => url.path(),
            _ => url.path().trim_start_matches('/'),
        };
        let first_name = self.first_name(place);
        let around = || {
            enclosing_function(
                self.map.get_source_contents(token.get_src_id())?,
                token.get_src_line() as usize,
                &place.function,
            )
        };
        Some(Origin {
            file: percent_encoding::percent_decode_str(file).decode_utf8_lossy().into_owned(),
            is_library: is_ignored || is_library(url.path()),
            url: url.into(),
            line: token.get_src_line().saturating_add(1),
            column: token.get_src_col().saturating_add(1),
            function: first_name.unwrap_or(&place.function).to_owned(),
            within: first_name.or_else(around).unwrap_or(&place.function).to_owned(),
        })
    }

    /// A minifier renames functions. The map has the old name at the function's declaration.
    fn first_name(&self, place: &Place) -> Option<&str> {
        let name = place.function.rsplit([' ', '.']).next().filter(|name| !name.is_empty())?;
        let is_part = |c: char| c.is_alphanumeric() || "_$.".contains(c);
        let lines = Vec::from_iter(self.generated.split('\n').take(place.line as usize));
        let mut reach = FUNCTION_REACH;
        for (number, text) in lines.iter().enumerate().rev() {
            let column = if number + 1 == lines.len() { place.column as usize } else { usize::MAX };
            let end = text.char_indices().nth(column).map_or(text.len(), |(at, _)| at);
            let mut mentions = text[..end].rmatch_indices(name).take_while(|(at, _)| end - at < reach);
            let declared = mentions.find(|(at, _)| {
                let (before, after) = (&text[..*at], &text[at + name.len()..]);
                let is_assigned =
                    after.trim_start().strip_prefix('=').is_some_and(|rest| !rest.starts_with(['=', '>']));
                let is_headed =
                    ["function ", "function*", "class "].iter().any(|head| before.ends_with(head));
                !before.ends_with(is_part) && !after.starts_with(is_part) && (is_assigned || is_headed)
            });
            if let Some((at, _)) = declared {
                let position = (number as u32, text[..at].encode_utf16().count() as u32);
                let token = self.map.lookup_token(position.0, position.1)?;
                return token.get_name().filter(|_| token.get_dst() == position);
            }
            reach = reach.checked_sub(end + 1)?;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use sourcemap::SourceMapBuilder;

    use super::*;

    fn built(source: &str) -> FileMap {
        let mut builder = SourceMapBuilder::new(None);
        builder.add(0, 0, 0, 0, Some("../node_modules/lib/index.js"), None, false);
        builder.add(0, 16, 9, 9, Some(source), Some("totalOf"), false);
        builder.add(0, 22, 11, 2, Some(source), None, false);
        let mut json = Vec::new();
        builder.into_sourcemap().to_writer(&mut json).unwrap();
        let base = "https://a.test/assets/index.js.map".parse().unwrap();
        FileMap::read(&json, base, "lib(1);function mh(e){return e.x.y}".into()).unwrap()
    }

    fn at(line: u32, column: u32) -> Place {
        Place { function: "mh".into(), line, column, ..Place::default() }
    }

    #[test]
    fn a_position_gets_its_file_line_and_first_name() {
        for source in ["../../src/App.jsx", "webpack://shop/./src/App.jsx"] {
            let origin = built(source).origin_of(&at(1, 33)).unwrap();
            assert_eq!(
                (origin.to_string().as_str(), origin.function.as_str()),
                ("src/App.jsx:12", "totalOf")
            );
            assert!(!origin.is_library);
        }
        assert!(built("a.js").origin_of(&at(1, 2)).unwrap().is_library);
    }

    #[test]
    fn what_the_map_does_not_cover_has_no_origin() {
        assert_eq!(built("a.js").origin_of(&at(2, 1)), None);
        assert_eq!(built("a.js").origin_of(&at(0, 0)), None);
        for broken in ["", "<html>", r#"{"version":3,"sources":[],"mappings":"AAAA,~~"}"#] {
            assert!(
                FileMap::read(broken.as_bytes(), "https://a.test/".parse().unwrap(), String::new()).is_none()
            );
        }
    }

    #[test]
    fn only_a_comment_names_a_map() {
        assert_eq!(map_reference("a()\n//# sourceMappingURL=a.js.map\r\n"), Some("a.js.map"));
        assert_eq!(map_reference("b{}/*# sourceMappingURL=b.css.map*/"), Some("b.css.map"));
        assert_eq!(map_reference(r##"text+="//# sourceMappingURL="+url"##), None);
    }
}
