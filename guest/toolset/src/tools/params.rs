//! A tool's parameters. The type that a tool takes is both their schema and their parser.

use serde_json::{Map, Value};

#[derive(Clone)]
pub enum Kind {
    Text,
    Number,
    Integer,
    Flag,
    Choice(&'static [&'static str]),
    List(Box<Kind>),
    Object(Vec<Param>),
    /// Any JSON object.
    Map,
}

#[derive(Clone)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    pub doc: &'static str,
    pub required: bool,
    /// An unlisted parameter works and is in the manual, but costs no tokens in the tool list.
    pub listed: bool,
}

/// These are the attributes that a field of [`arguments!`] may have.
impl Param {
    /// A field that is accepted and never read begins with `_`.
    pub fn named(name: &'static str) -> Self {
        Self {
            name: name.trim_start_matches("r#").trim_start_matches('_'),
            kind: Kind::Text,
            doc: "",
            required: false,
            listed: true,
        }
    }

    pub fn doc(self, doc: &'static str) -> Self {
        Self { doc: doc.trim(), ..self }
    }

    pub fn rename(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// For a flag or a list, which otherwise is false or empty when absent.
    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn unlisted(self) -> Self {
        Self { listed: false, ..self }
    }
}

/// Arguments that have been given their declared kinds.
pub type Values = Map<String, Value>;

/// The type of one argument. An error is a sentence for the model.
pub trait Argument: Sized {
    /// Strict dialects fill in an empty text for an absent one, so that counts as absent.
    const MAY_BE_EMPTY: bool = false;

    fn kind() -> Kind;
    fn read(value: Value, name: &str) -> Result<Self, String>;
    fn absent() -> Option<Self> {
        None
    }
}

/// The type of a field of [`arguments!`]: one argument, an optional one, or another struct's that it shares.
pub trait Member: Sized {
    fn declare(param: Param) -> Vec<Param>;
    fn take(param: &Param, values: &mut Values) -> Result<Self, String>;
}

impl<A: Argument> Member for A {
    fn declare(param: Param) -> Vec<Param> {
        vec![Param { kind: A::kind(), required: param.required || A::absent().is_none(), ..param }]
    }

    fn take(param: &Param, values: &mut Values) -> Result<Self, String> {
        match values.remove(param.name) {
            Some(value) => A::read(value, param.name),
            None => A::absent().ok_or_else(|| format!("{} is missing.", param.name)),
        }
    }
}

impl<A: Argument> Member for Option<A> {
    fn declare(param: Param) -> Vec<Param> {
        vec![Param { kind: A::kind(), ..param }]
    }

    fn take(param: &Param, values: &mut Values) -> Result<Self, String> {
        let value = values.remove(param.name).filter(|value| A::MAY_BE_EMPTY || value != "");
        value.map(|value| A::read(value, param.name)).transpose()
    }
}

/// Declares structs of arguments. A field's doc comment is its description in the schema.
macro_rules! arguments {
    ($($(#[$outer:meta])* $vis:vis struct $name:ident {
        $($(#[$attribute:ident $(= $value:literal)?])* $field:ident: $member:ty),* $(,)?
    })*) => {$(
        $(#[$outer])*
        $vis struct $name { $($vis $field: $member),* }

        impl $crate::tools::params::Member for $name {
            fn declare(outer: $crate::tools::params::Param) -> Vec<$crate::tools::params::Param> {
                use $crate::tools::params::{Member, Param};
                let own = [$(<$member as Member>::declare(Param::named(stringify!($field))$(.$attribute($($value)?))*)),*];
                own.into_iter().flatten().map(|param| Param { listed: param.listed && outer.listed, ..param }).collect()
            }

            fn take(_: &$crate::tools::params::Param, values: &mut $crate::tools::params::Values) -> Result<Self, String> {
                use $crate::tools::params::{Member, Param};
                Ok(Self { $($field: Member::take(&Param::named(stringify!($field))$(.$attribute($($value)?))*, values)?),* })
            }
        }
    )*};
}
pub(super) use arguments;

/// Declares enums whose values a model names by these words.
macro_rules! choices {
    ($($vis:vis enum $name:ident { $($variant:ident = $word:literal),* $(,)? })*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
        $vis enum $name { $(#[serde(rename = $word)] $variant),* }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, formatter)
            }
        }

        impl $crate::tools::params::Argument for $name {
            fn kind() -> $crate::tools::params::Kind {
                $crate::tools::params::Kind::Choice(&[$($word),*])
            }

            fn read(value: serde_json::Value, name: &str) -> Result<Self, String> {
                match value.as_str() {
                    $(Some($word) => Ok(Self::$variant),)*
                    _ => Err(format!("{name} is none of the choices.")),
                }
            }
        }
    )*};
}
pub(super) use choices;

macro_rules! plain_arguments {
    ($($plain:ty: $kind:ident, $absent:expr;)*) => {$(
        impl Argument for $plain {
            fn kind() -> Kind {
                Kind::$kind
            }

            fn read(value: Value, name: &str) -> Result<Self, String> {
                serde_json::from_value(value).map_err(|cause| format!("{name} is wrong: {cause}."))
            }

            fn absent() -> Option<Self> {
                $absent
            }
        }
    )*};
}

plain_arguments! {
    String: Text, None;
    f64: Number, None;
    i64: Integer, None;
    bool: Flag, Some(false);
    Values: Map, None;
}

/// The arguments of a tool that has none.
pub struct Nothing;

impl Member for Nothing {
    fn declare(_: Param) -> Vec<Param> {
        Vec::new()
    }

    fn take(_: &Param, _: &mut Values) -> Result<Self, String> {
        Ok(Self)
    }
}

/// An optional text for which empty is a value.
pub struct Verbatim(pub String);

impl Argument for Verbatim {
    const MAY_BE_EMPTY: bool = true;

    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: Value, name: &str) -> Result<Self, String> {
        String::read(value, name).map(Self)
    }
}

/// A whole number in a range.
#[derive(Clone, Copy)]
pub struct Within<const LEAST: u64, const MOST: u64 = 100_000_000>(pub u64);

impl<const LEAST: u64, const MOST: u64> Within<LEAST, MOST> {
    pub fn size(self) -> usize {
        self.0 as usize
    }
}

impl<const LEAST: u64, const MOST: u64> Argument for Within<LEAST, MOST> {
    fn kind() -> Kind {
        Kind::Integer
    }

    fn read(value: Value, name: &str) -> Result<Self, String> {
        let number = value.as_u64().filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or_else(|| format!("{name} must be from {LEAST} to {MOST}."))
    }
}

impl<A: Argument> Argument for Vec<A> {
    fn kind() -> Kind {
        Kind::List(Box::new(A::kind()))
    }

    fn read(value: Value, name: &str) -> Result<Self, String> {
        let Value::Array(items) = value else { return Err(format!("Give a list for {name}.")) };
        items.into_iter().map(|item| A::read(item, name)).collect()
    }

    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

/// A struct of arguments under a key of its own.
pub struct Nested<M>(pub M);

impl<M: Member> Argument for Nested<M> {
    fn kind() -> Kind {
        Kind::Object(M::declare(Param::named("")))
    }

    fn read(value: Value, name: &str) -> Result<Self, String> {
        M::take(&Param::named(""), &mut Values::read(value, name)?).map(Self)
    }
}
