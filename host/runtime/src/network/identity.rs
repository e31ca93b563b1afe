//! A client certificate, and the one origin that may see it.

use std::path::Path;
use std::sync::Arc;

use rustls::ClientConfig;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tabwarden_common::net::Trust;
use tabwarden_common::{Error, Native, text};
use url::Url;

pub fn provider() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "ring is the one provider that this crate builds")]
    Arc::new(rustls::crypto::ring::default_provider())
}

const USAGE: &str =
    "--client-cert takes ORIGIN=FILE or ORIGIN=FILE,KEY_FILE, such as https://erp.example.com=me.pem.";
const NOT_PEM: &str = "give the certificate and its unencrypted key in PEM. \
                       `openssl pkcs12 -in me.pfx -out me.pem -nodes` converts a .pfx or .p12";

pub struct Identity {
    pub host: String,
    pub port: u16,
    pub config: Arc<ClientConfig>,
}

impl Identity {
    pub(super) fn read(given: &str, trust: &Trust) -> Result<Self, Error> {
        let wrong = || Error::Invalid(USAGE.into());
        let (origin, files) = given.split_once('=').ok_or_else(wrong)?;
        let origin = if origin.contains("://") { origin.to_owned() } else { format!("https://{origin}") };
        let origin = Url::parse(&origin).ok().filter(|url| url.scheme() == "https" && url.path() == "/");
        let origin = origin.filter(|url| !url.as_str().contains('*')).ok_or_else(wrong)?;

        let (file, key_file) = files.split_once(',').unwrap_or((files, files));
        let (file, key_file) = (Path::new(file), Path::new(key_file));
        let read = |file| {
            text::read_file(&Native, file).map_err(|error| Error::file(file, format!("{error}; {NOT_PEM}")))
        };
        let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(read(file)?.as_bytes()).collect();
        let chain = chain.ok().filter(|chain| !chain.is_empty());
        let chain = chain.ok_or_else(|| Error::file(file, format!("it holds no certificate; {NOT_PEM}")))?;
        let key = PrivateKeyDer::from_pem_slice(read(key_file)?.as_bytes())
            .map_err(|_| Error::file(key_file, format!("it holds no key; {NOT_PEM}")))?;
        let config = trust
            .client(provider(), &Native)
            .and_then(|client| client.with_client_auth_cert(chain, key))
            .map_err(|error| {
                Error::file(file, format!("the certificate and the key cannot be used together: {error}"))
            })?;
        Ok(Self {
            host: origin.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned(),
            port: origin.port_or_known_default().unwrap_or_default(),
            config: Arc::new(config),
        })
    }
}
