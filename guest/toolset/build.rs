//! Joins the page script's modules into one script for each world, so that building needs no JavaScript tools.
//! The modules keep to named imports and exports, and to top-level names that are unique among them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=page");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for entry in ["isolated.js", "main.js"] {
        let mut script = String::from("(() => {\n\"use strict\";\n");
        append(entry, &mut Vec::new(), &mut script)?;
        fs::write(out.join(entry), script + "})();\n")?;
    }
    Ok(())
}

/// Appends a module after its imports, without comments and indentation: every document parses the result.
fn append(module: &str, seen: &mut Vec<String>, script: &mut String) -> Result<(), Box<dyn Error>> {
    if seen.iter().any(|name| name == module) {
        return Ok(());
    }
    seen.push(module.to_owned());
    let source =
        fs::read_to_string(Path::new("page").join(module)).map_err(|e| format!("page/{module}: {e}"))?;
    let (mut in_import, mut in_comment) = (false, false);
    for line in source.lines().map(str::trim) {
        if in_comment || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len())) {
            in_comment = !line.ends_with("*/");
        } else if in_import || line.starts_with("import ") {
            let path = line.split_once("\"./").and_then(|(_, rest)| rest.split_once('"'));
            in_import = path.is_none();
            if let Some((name, _)) = path {
                append(name, seen, script)?;
            }
        } else if !line.is_empty() && !line.starts_with("//") && line != "export {};" {
            script.push_str(line.strip_prefix("export ").unwrap_or(line));
            script.push('\n');
        }
    }
    Ok(())
}
