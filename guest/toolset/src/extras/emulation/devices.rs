//! The screens that can be emulated, and the devices known by name.

use serde::Serialize;

/// The arguments of `set-viewport`.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Screen {
    pub width: u64,
    pub height: u64,
    pub scale: f64,
    pub mobile: bool,
    pub touch: bool,
    pub user_agent: Option<String>,
}

#[derive(Clone, Copy)]
enum Family {
    IPhone,
    IPad,
    AndroidPhone,
    AndroidTablet,
    Computer,
}
use Family::{AndroidPhone, AndroidTablet, Computer, IPad, IPhone};

/// Whole screens in CSS pixels, held upright, with their pixel ratios.
const DEVICES: &[(&str, u64, u64, f64, Family)] = &[
    ("iPhone SE", 375, 667, 2.0, IPhone),
    ("iPhone 8", 375, 667, 2.0, IPhone),
    ("iPhone X", 375, 812, 3.0, IPhone),
    ("iPhone XR", 414, 896, 2.0, IPhone),
    ("iPhone 11", 414, 896, 2.0, IPhone),
    ("iPhone 12", 390, 844, 3.0, IPhone),
    ("iPhone 12 Pro", 390, 844, 3.0, IPhone),
    ("iPhone 12 Pro Max", 428, 926, 3.0, IPhone),
    ("iPhone 13", 390, 844, 3.0, IPhone),
    ("iPhone 13 Mini", 375, 812, 3.0, IPhone),
    ("iPhone 13 Pro", 390, 844, 3.0, IPhone),
    ("iPhone 13 Pro Max", 428, 926, 3.0, IPhone),
    ("iPhone 14", 390, 844, 3.0, IPhone),
    ("iPhone 14 Pro", 393, 852, 3.0, IPhone),
    ("iPhone 14 Pro Max", 430, 932, 3.0, IPhone),
    ("iPhone 15", 393, 852, 3.0, IPhone),
    ("iPhone 15 Pro", 393, 852, 3.0, IPhone),
    ("iPhone 15 Pro Max", 430, 932, 3.0, IPhone),
    ("iPhone 16", 393, 852, 3.0, IPhone),
    ("iPad", 768, 1024, 2.0, IPad),
    ("iPad Mini", 768, 1024, 2.0, IPad),
    ("iPad Air", 820, 1180, 2.0, IPad),
    ("iPad Pro", 1024, 1366, 2.0, IPad),
    ("iPad Pro 11", 834, 1194, 2.0, IPad),
    ("Pixel 2", 411, 731, 2.625, AndroidPhone),
    ("Pixel 5", 393, 851, 2.75, AndroidPhone),
    ("Pixel 7", 412, 915, 2.625, AndroidPhone),
    ("Pixel 8", 412, 915, 2.625, AndroidPhone),
    ("Galaxy S8", 360, 740, 3.0, AndroidPhone),
    ("Galaxy S24", 360, 780, 3.0, AndroidPhone),
    ("Moto G4", 360, 640, 3.0, AndroidPhone),
    ("Galaxy Tab S4", 712, 1138, 2.25, AndroidTablet),
    ("Laptop", 1366, 768, 1.0, Computer),
    ("Desktop", 1920, 1080, 1.0, Computer),
];

impl Family {
    fn user_agent(self) -> Option<String> {
        let safari = |system: &str| {
            format!(
                "Mozilla/5.0 ({system} 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
            )
        };
        let chrome = |form: &str| {
            format!(
                "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 {form}Safari/537.36"
            )
        };
        match self {
            IPhone => Some(safari("iPhone; CPU iPhone OS")),
            IPad => Some(safari("iPad; CPU OS")),
            AndroidPhone => Some(chrome("Mobile ")),
            AndroidTablet => Some(chrome("")),
            Computer => None,
        }
    }
}

pub fn names() -> Vec<&'static str> {
    DEVICES.iter().map(|device| device.0).collect()
}

/// Takes a name in any letter case and spacing, with `landscape` after it or not.
pub fn named(name: &str) -> Option<Screen> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let wanted = plain(name);
    let upright = wanted.strip_suffix("landscape").unwrap_or(&wanted);
    let &(_, width, height, scale, family) = DEVICES.iter().find(|device| plain(device.0) == upright)?;
    let is_turned = upright != wanted && height > width;
    let (width, height) = if is_turned { (height, width) } else { (width, height) };
    let mobile = !matches!(family, Computer);
    Some(Screen { width, height, scale, mobile, touch: mobile, user_agent: family.user_agent() })
}
