//! Tabwarden's pure decisions about URLs, fields, forms and requests.
