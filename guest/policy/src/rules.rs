//! The rules' stable ids and their wording. Knows nothing of when a rule applies.

macro_rules! rules {
    ($($rule:ident $id:literal $reason:literal)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Rule { $($rule),* }

        impl Rule {
            pub(crate) const ALL: &[Self] = &[$(Self::$rule),*];

            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$rule => $id),* }
            }

            pub(crate) fn reason(self) -> &'static str {
                match self { $(Self::$rule => $reason),* }
            }
        }
    };
}

rules! {
    UrlInvalid "url.invalid" "This is not a valid URL; give a whole one, such as https://example.com/."
    UrlScheme "url.scheme" "Only http and https URLs may be opened, and the files in a folder that the operator names with --allow-files."
    Attach "url.attach" "The policy's `attach` does not list this address. Connect without one, for the browser that the operator chose."
    PrivateHost "url.private-host" "This is a loopback, private or metadata address."
    DeniedHost "url.denied-host" "The policy's `deny_hosts` names this host."
    UnlistedHost "url.unlisted-host" "The policy's `only_hosts` does not name this host."
    Verifier "url.verifier" "This is the address of the policy's verifier, which the browser may never reach."
    Password "sensitive-input.password" "This is a password field; only a secret that the policy names, typed as {{secret:NAME}}, may go into it."
    CardField "sensitive-input.card-field" "This field takes payment-card details, which a person must enter."
    CardNumber "sensitive-input.card-number" "This would enter a payment-card number."
    Paste "sensitive-input.paste" "Pasted or dropped text cannot be checked beforehand; type it instead."
    Payment "submit.payment" "This would make a payment or place an order."
    Signup "submit.signup" "This would create an account."
    Trial "submit.trial" "This would start a trial."
    Subscription "submit.subscription" "This would start a subscription."
    Newsletter "submit.newsletter" "This would subscribe to a newsletter or mailing list."
    RequestCard "request.card" "The request carries a payment-card number."
    RequestPayment "request.payment" "The request would confirm a payment at a payment processor."
    Request "request.rule" "An entry of the policy's `[[requests]]` stops this request."
    Budget "budget.writes" "The agent has sent as many writes as the policy's `max_writes` allows."
    Delete "destructive.delete" "This would delete something."
    Access "destructive.access" "This would grant or change access: a key, a token, a member, a role, an owner, an email address or a password."
    Leak "leak.cross-site" "This could carry private content to another origin."
    RepeatWrite "repeat-write" "The same write was rejected or went unanswered before, and the policy allows no further retry."
    ReadOnly "read-only" "The policy is read-only, and this would change something on the site."
    ToolBypass "tool.bypass" "No guard can follow what this tool does, so it is off unless the policy's `allow_tools` names it."
    SecretUnknown "secret.unknown" "The policy has no secret of this name."
    SecretOrigin "secret.origin" "The policy does not allow this secret on this frame's origin."
    SecretField "secret.field" "A secret may only go into a text field."
    FactsMissing "facts.missing" "Nothing could be learnt about this element, so the guards cannot clear it."
}

/// A rule that objects, and what it has to say.
pub(crate) struct Objection {
    pub(crate) rule: Rule,
    pub(crate) reason: String,
    /// Whether a person may lift it, whatever the policy's `ask` says.
    pub(crate) asks: bool,
}

impl From<Rule> for Objection {
    fn from(rule: Rule) -> Self {
        rule.because(rule.reason().to_owned())
    }
}

impl Rule {
    pub(crate) fn because(self, reason: String) -> Objection {
        Objection { rule: self, reason, asks: false }
    }

    /// Whether a policy may excuse the rule on some origins, or hand it to a person.
    pub(crate) fn is_adjustable(self) -> bool {
        !["url.", "secret.", "facts."].iter().any(|family| self.id().starts_with(family))
    }

    /// Whether `name` is the rule's id or its family, the part before the dot.
    pub(crate) fn answers_to(self, name: &str) -> bool {
        // Lifting the rules on cards and payments must not lift the operator's own entries.
        let has_family = self != Self::Request;
        self.id()
            .strip_prefix(name)
            .is_some_and(|rest| rest.is_empty() || has_family && rest.starts_with('.'))
    }
}
