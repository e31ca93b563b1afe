//! Presents a client certificate for Chrome, which no flag can give one. For that one origin the proxy
//! checks the server itself, and speaks TLS to Chrome with a key that lasts as long as that Chrome.

use std::io;
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rcgen::PublicKeyData;
use rustls::pki_types::{PrivateKeyDer, ServerName};
use rustls::{CertificateError, Error, ServerConfig};
use sha2::{Digest, Sha256};
use tokio::runtime::{Builder, Runtime};
use tokio_rustls::{TlsAcceptor, TlsConnector, client};

use crate::network::{Identity, provider};

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);

/// What Chrome takes for the server.
pub struct Front {
    config: Arc<ServerConfig>,
    /// The key's digest, as Chrome's `--ignore-certificate-errors-spki-list` takes it.
    pub digest: String,
}

impl Front {
    pub fn new() -> io::Result<Self> {
        let made =
            rcgen::generate_simple_self_signed(["tabwarden.invalid".into()]).map_err(io::Error::other)?;
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .and_then(|server| {
                server.with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key)
            })
            .map_err(io::Error::other)?;
        let digest = STANDARD.encode(Sha256::digest(made.signing_key.subject_public_key_info()));
        Ok(Self { config: Arc::new(config), digest })
    }
}

/// A connection to the server. TLS streams cannot be shared by two threads, so both ways run on one.
pub struct Secured {
    server: client::TlsStream<tokio::net::TcpStream>,
    executor: Runtime,
}

impl Secured {
    /// The error is named as Chrome would name it.
    pub fn open(server: TcpStream, identity: &Identity) -> Result<Self, &'static str> {
        let open = || {
            let executor = Builder::new_current_thread().enable_all().build()?;
            let name = ServerName::try_from(identity.host.clone()).map_err(io::Error::other)?;
            let server = executor.block_on(async {
                let handshake = TlsConnector::from(identity.config.clone()).connect(name, adopt(server)?);
                tokio::time::timeout(HANDSHAKE_LIMIT, handshake).await?
            })?;
            Ok(Self { server, executor })
        };
        open().map_err(|error: io::Error| match error.downcast() {
            Ok(Error::InvalidCertificate(fault)) => match fault {
                CertificateError::ExpiredContext { .. } | CertificateError::NotValidYetContext { .. } => {
                    "ERR_CERT_DATE_INVALID"
                }
                CertificateError::NotValidForNameContext { .. } => "ERR_CERT_COMMON_NAME_INVALID",
                _ => "ERR_CERT_AUTHORITY_INVALID",
            },
            Ok(Error::AlertReceived(_)) => "ERR_BAD_SSL_CLIENT_AUTH_CERT",
            _ => "ERR_SSL_PROTOCOL_ERROR",
        })
    }

    /// Returns when either side ends.
    pub fn relay(self, chrome: TcpStream, front: &Front) -> io::Result<()> {
        let Self { mut server, executor } = self;
        executor.block_on(async move {
            let mut chrome = TlsAcceptor::from(front.config.clone()).accept(adopt(chrome)?).await?;
            tokio::io::copy_bidirectional(&mut chrome, &mut server).await.map(drop)
        })
    }
}

fn adopt(stream: TcpStream) -> io::Result<tokio::net::TcpStream> {
    stream.set_nonblocking(true)?;
    tokio::net::TcpStream::from_std(stream)
}
