//! The `code` of an outcome whose status is `error`. A code that has been released keeps its name.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    AmbiguousMatch,
    ApprovalExpired,
    ArtifactFailed,
    AttachFailed,
    BrowserError,
    Cancelled,
    ConnectAmbiguous,
    ConnectInvalid,
    ConnectionLost,
    CoordOutOfViewport,
    CrossDomainCookie,
    DialogOpen,
    DownloadFailed,
    DownloadTimeout,
    EmulationFailed,
    EvaluateFailed,
    ExecutableNotFound,
    GeolocationOutOfRange,
    HarExportFailed,
    InteractionFailed,
    InvalidArguments,
    InvalidBrowserUrl,
    InvalidRouteRule,
    InvalidUrl,
    InvalidWsEndpoint,
    LaunchFailed,
    LighthouseFailed,
    MissingSelector,
    NavFailed,
    NoActiveTab,
    NoDialog,
    NoMatch,
    NoScreencastRunning,
    NoTraceRunning,
    PageUnresponsive,
    PageUnstable,
    PdfFailed,
    PermissionUnknown,
    ReadFailed,
    RecordFailed,
    Refused,
    ScreencastAlreadyRunning,
    ScreencastNotSupported,
    StaleRef,
    StorageFailed,
    StorageStateInvalid,
    StorageStateOriginMismatch,
    TabCrashed,
    ThrottleOutOfRange,
    Timeout,
    ToolDisabled,
    TraceAlreadyRunning,
    Unconfirmed,
    UnknownRef,
    UnknownSecret,
    UnknownTab,
    UnknownTool,
    Unsupported,
    UploadFailed,
    WaitForTextTimeout,
    WaitTimeout,
    WriteFailed,
}

impl std::fmt::Display for Code {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::Value;

    use super::Code;

    #[test]
    fn every_released_code_is_still_one() {
        const OF_HOSTS: &str =
            "internal_error invalid_json no_window not_open session_expired taken_over unknown_session";
        let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released")).unwrap();
        let files = entries.map(|entry| entry.unwrap().path().join("unlisted.json"));
        let files: Vec<_> = files.filter(|file| file.exists()).collect();
        assert!(!files.is_empty());
        for file in files {
            let kept: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
            let codes = kept["errorCodes"].as_array().unwrap().iter();
            for name in codes.filter(|name| !OF_HOSTS.split(' ').any(|own| *name == own)) {
                assert_eq!(*name, serde_json::from_value::<Code>(name.clone()).unwrap().to_string());
            }
        }
    }
}
