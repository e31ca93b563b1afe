//! The type of whatever may leave the component.

/// A value with its secrets hidden. [`Secrets`](crate::Secrets) makes these, so what was never masked
/// cannot be passed where one is wanted.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Masked<T>(pub(crate) T);

/// The only reasons for which something leaves without masking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exemption {
    /// The value of the model's own script, which could respell anything.
    ScriptValue,
    /// A saved log-in, whose purpose is its secrets.
    SavedLogin,
    /// A picture, PDF or video of a page whose secrets were covered first.
    Covered,
    /// A file as its server sent it, whose text holds no known secret.
    ServedFile,
    /// A path that the host chose.
    HostPath,
    /// It is put together from masked parts only.
    MaskedParts,
    /// A question in a pack, where the host puts stand-ins so that it can be asked again.
    GetsStandIns,
}

impl<T> Masked<T> {
    /// Lets a value leave as it is.
    pub fn exempt(value: T, _because: Exemption) -> Self {
        Self(value)
    }

    /// The value, for handing to the host.
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T> std::ops::Deref for Masked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl From<Masked<String>> for Masked<Vec<u8>> {
    fn from(text: Masked<String>) -> Self {
        Self(text.0.into_bytes())
    }
}

impl From<Masked<String>> for Masked<serde_json::Value> {
    fn from(text: Masked<String>) -> Self {
        Self(text.0.into())
    }
}

impl Masked<serde_json::Value> {
    /// As JSON text.
    pub fn written(&self) -> Masked<String> {
        Masked(self.0.to_string())
    }

    /// Sets a member of an object.
    pub fn insert(&mut self, key: &'static str, member: Self) {
        self.0.as_object_mut().map(|members| members.insert(key.to_owned(), member.0));
    }
}

impl Masked<String> {
    /// The texts, each on a line of its own.
    pub fn lines(texts: impl IntoIterator<Item = Self>) -> Self {
        Self(texts.into_iter().map(|text| text.0).collect::<Vec<_>>().join("\n"))
    }

    /// Respells each character, as escaping does.
    pub fn escaped(&self, escape: fn(char) -> Option<String>) -> Self {
        Self(self.0.chars().map(|c| escape(c).unwrap_or_else(|| c.to_string())).collect())
    }
}
