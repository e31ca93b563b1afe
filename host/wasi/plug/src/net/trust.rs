//! Which servers' certificates are good: those of the web's authorities, and the operator's.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::time_provider::TimeProvider;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tabwarden_common::System;

use crate::sandbox::Sandbox;

/// The operator's certificates.
#[derive(Clone, Default)]
pub struct Trust(Vec<CertificateDer<'static>>);

impl Trust {
    pub fn with_certificates(pem: &str) -> Result<Self, &'static str> {
        let certificates: Option<Vec<_>> =
            CertificateDer::pem_slice_iter(pem.as_bytes()).map(Result::ok).collect();
        let certificates = certificates.filter(|certificates| !certificates.is_empty());
        certificates
            .map(Self)
            .ok_or("it does not hold certificates in PEM, each from -----BEGIN CERTIFICATE----- on")
    }

    pub fn client_config(&self) -> Result<ClientConfig, Error> {
        let provider = Arc::new(rustls_rustcrypto::provider());
        let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
        roots.add_parsable_certificates(self.0.iter().cloned());
        let by_chain = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build();
        let verifier =
            Verifier { by_chain: by_chain.map_err(|_| Error::NoCertificatesPresented)?, own: self.0.clone() };
        let builder = ClientConfig::builder_with_details(provider, Arc::new(Clock))
            .with_safe_default_protocol_versions()?;
        Ok(builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth())
    }
}

#[derive(Debug)]
struct Clock;

impl TimeProvider for Clock {
    fn current_time(&self) -> Option<UnixTime> {
        Some(UnixTime::since_unix_epoch(Sandbox.now()))
    }
}

/// A self-signed certificate usually calls itself an authority, which a chain may not begin with. So the
/// very certificate that the operator gave needs only the right name.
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
        if !self.own.contains(certificate) {
            return self.by_chain.verify_server_cert(certificate, chain, name, ocsp, now);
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
