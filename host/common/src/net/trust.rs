//! Which servers' certificates are good: those of the web's authorities, and the operator's.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WantsClientCert, WebPkiServerVerifier, verify_server_name};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::time_provider::TimeProvider;
use rustls::{
    CertificateError, ClientConfig, ConfigBuilder, DigitallySignedStruct, Error, RootCertStore,
    SignatureScheme,
};

use crate::{System, text};

const NOT_PEM: &str = "it does not hold certificates in PEM, each from -----BEGIN CERTIFICATE----- on. \
                       `openssl x509 -inform der -in FILE` converts a binary one";

/// The operator's certificates.
#[derive(Clone, Default)]
pub struct Trust(Vec<CertificateDer<'static>>);

impl Trust {
    pub fn read(system: &dyn System, files: &[PathBuf]) -> Result<Self, crate::Error> {
        let mut all = Vec::new();
        for file in files {
            let pem = text::read_file(system, file).map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => crate::Error::file(file, NOT_PEM),
                _ => crate::Error::file(file, format!("cannot read the certificates: {error}")),
            })?;
            let found: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem.as_bytes()).collect();
            let found = found.ok().filter(|found| !found.is_empty());
            all.extend(found.ok_or_else(|| crate::Error::file(file, NOT_PEM))?);
        }
        Ok(Self(all))
    }

    /// In DER.
    pub fn certificates(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(AsRef::as_ref)
    }

    pub fn client(
        &self,
        provider: Arc<CryptoProvider>,
        system: &'static dyn System,
    ) -> Result<ConfigBuilder<ClientConfig, WantsClientCert>, Error> {
        let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
        roots.add_parsable_certificates(self.0.iter().cloned());
        let by_chain = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build();
        let verifier =
            Verifier { by_chain: by_chain.map_err(|_| Error::NoCertificatesPresented)?, own: self.0.clone() };
        let builder = ClientConfig::builder_with_details(provider, Arc::new(Clock(system)))
            .with_safe_default_protocol_versions()?;
        Ok(builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)))
    }
}

pub fn tls_error(error: Error) -> io::Error {
    use CertificateError::{ExpiredContext, NotValidForNameContext};
    let cause = match error {
        Error::InvalidCertificate(ExpiredContext { .. }) => "its certificate has expired",
        Error::InvalidCertificate(NotValidForNameContext { .. }) => "its certificate is for another name",
        Error::InvalidCertificate(_) => {
            "its certificate is not trusted. The operator can trust it, or its issuer, with --ca-cert FILE"
        }
        _ => "TLS failed. Check that the address speaks it",
    };
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

struct Clock(&'static dyn System);

impl std::fmt::Debug for Clock {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Clock")
    }
}

impl TimeProvider for Clock {
    fn current_time(&self) -> Option<UnixTime> {
        Some(UnixTime::since_unix_epoch(self.0.now()))
    }
}

/// A self-signed certificate usually calls itself an authority, which a chain may not begin with. So the
/// very certificate that the operator gave needs only the right name and dates.
#[derive(Debug)]
struct Verifier {
    by_chain: Arc<WebPkiServerVerifier>,
    own: Vec<CertificateDer<'static>>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        use rustls::CertificateError::{Expired, ExpiredContext, NotValidYet, NotValidYetContext};
        // The dates are checked before the kind of certificate is.
        let by_chain = self.by_chain.verify_server_cert(certificate, chain, name, ocsp, now);
        let is_out_of_date = matches!(
            by_chain,
            Err(Error::InvalidCertificate(
                Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. }
            ))
        );
        if is_out_of_date || !self.own.contains(certificate) {
            return by_chain;
        }
        verify_server_name(&ParsedCertificate::try_from(certificate)?, name)
            .map(|()| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.by_chain.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.by_chain.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.by_chain.supported_verify_schemes()
    }
}
