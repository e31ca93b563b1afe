//! Chrome's own proxy flags, which would take the place of the policy's proxy. They are read here instead.

#[derive(Default, Debug, PartialEq)]
pub struct Given {
    pub proxy: Option<String>,
    pub bypass: Vec<String>,
}

const FLAGS: [&str; 5] =
    ["proxy-server", "proxy-bypass-list", "no-proxy-server", "proxy-pac-url", "proxy-auto-detect"];

/// Chrome takes one dash too, and on Windows a slash and any letter case.
fn split(argument: &str) -> Option<(&'static str, &str)> {
    let (name, value) = argument.split_once('=').unwrap_or((argument, ""));
    let name = name.trim().trim_start_matches(['-', '/']);
    FLAGS.into_iter().find(|flag| flag.eq_ignore_ascii_case(name)).map(|flag| (flag, value.trim_matches('"')))
}

pub fn is_about_proxies(argument: &str) -> bool {
    split(argument).is_some()
}

pub fn read(arguments: &[String]) -> Result<Given, String> {
    let mut given = Given::default();
    for (flag, value) in arguments.iter().filter_map(|argument| split(argument)) {
        match flag {
            "proxy-server" => given.proxy = one_proxy(value)?,
            "proxy-bypass-list" => given.bypass.push(value.to_owned()),
            "no-proxy-server" => given.proxy = None,
            _ => {
                return Err(format!(
                    "Chrome's --{flag} would replace the policy's proxy. Name the company's proxy with --proxy URL."
                ));
            }
        }
    }
    Ok(given)
}

/// Chrome also takes a proxy for each scheme, as in `http=a:1;https=a:1`.
fn one_proxy(value: &str) -> Result<Option<String>, String> {
    let named = |entry: &str| match entry.trim().split_once('=').filter(|(scheme, _)| !scheme.contains(':')) {
        Some(("socks", proxy)) if !proxy.contains("://") => format!("socks5://{proxy}"),
        Some((_, proxy)) => proxy.to_owned(),
        None => entry.trim().to_owned(),
    };
    let mut proxies: Vec<String> = value.split([';', ',']).map(named).filter(|one| !one.is_empty()).collect();
    proxies.dedup();
    if proxies.len() > 1 {
        return Err("Chrome's --proxy-server names several proxies. Name one, with --proxy URL.".into());
    }
    Ok(proxies.pop().filter(|proxy| proxy != "direct://"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_taken_from_chrome() {
        let proxy = |argument: &str| read(&[argument.to_owned()]).map(|given| given.proxy);
        for argument in ["--proxy-server=a:1", "-proxy-server=a:1", "/Proxy-Server=http=a:1;https=a:1"] {
            assert!(is_about_proxies(argument));
            assert_eq!(proxy(argument), Ok(Some("a:1".into())));
        }
        assert_eq!(proxy("--proxy-server=direct://"), Ok(None));
        assert!(proxy("--proxy-server=http=a:1;https=b:1").is_err() && proxy("--proxy-auto-detect").is_err());
    }
}
