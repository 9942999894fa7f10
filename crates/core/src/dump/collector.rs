//! Sorts the items of dumps by kind, decodes them, and works out what the dumps cover.

use super::problem::Problem;
use crate::kinds::{Decoder, group_of, kinds_to_read};
use crate::model::{Class, Coverage, Kind, Snapshot, Status};
use crate::{config::Policy, parse_error::in_plain_words, stream::Envelope};

/// Gathers the objects of any number of files, each a series of JSON and YAML documents.
pub struct Dumps<'a> {
    decoder: Decoder<'a>,
    /// An entry for each kind that is read. It says `Absent` until an object of that kind is met.
    coverage: Vec<Coverage>,
    snapshot: Snapshot,
    /// Items without a `kind` of their own. They wait here for the list's `kind`, such as PodList, which may come after
    /// them.
    untyped: Vec<Vec<u8>>,
    items_in_file: usize,
    items_in_list: usize,
    has_documents: bool,
}

/// An item's kind and version, and nothing else of it.
#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TypeMeta {
    api_version: Option<String>,
    kind: Option<String>,
}

impl TypeMeta {
    /// The type of the items of a typed list such as PodList.
    fn of_items(api_version: Option<String>, list_kind: Option<&str>) -> Self {
        let kind = list_kind.and_then(|kind| kind.strip_suffix("List"));
        let kind = kind.filter(|kind| !kind.is_empty()).map(str::to_owned);
        Self { api_version, kind }
    }
}

impl<'a> Dumps<'a> {
    pub fn new(policy: &'a Policy) -> Self {
        let absent = |kind| Coverage::new(kind, Status::Absent, policy.can_do_without(kind));
        Self {
            decoder: Decoder::for_dumps(policy),
            coverage: kinds_to_read(policy).into_iter().map(absent).collect(),
            snapshot: Snapshot::default(),
            untyped: Vec::new(),
            items_in_file: 0,
            items_in_list: 0,
            has_documents: false,
        }
    }

    pub(super) fn end_file(&mut self) -> Result<(), Problem> {
        let is_empty = self.items_in_file == 0 && !self.has_documents;
        (self.items_in_file, self.has_documents) = (0, false);
        if is_empty {
            Err(Problem::Empty)
        } else {
            Ok(())
        }
    }

    /// `head` is the list's text so far, which ends in `"items": [`.
    pub(super) fn item(&mut self, json: &[u8], head: &[u8]) -> Result<(), Problem> {
        self.items_in_file += 1;
        self.items_in_list += 1;
        let mut type_meta: TypeMeta = self.parse(json)?;
        if type_meta.kind.is_none() {
            let list: TypeMeta = self.parse(&[head, b"]}"].concat())?;
            type_meta = TypeMeta::of_items(list.api_version, list.kind.as_deref());
            if list.kind.is_none() || type_meta.api_version.is_none() {
                self.untyped.push(json.to_vec());
                return Ok(());
            }
        }
        self.add(&type_meta, json)
    }

    pub(super) fn document(&mut self, json: &[u8]) -> Result<(), Problem> {
        self.has_documents = true;
        let envelope: Envelope = self.parse(json)?;
        let had_items = std::mem::take(&mut self.items_in_list) > 0;
        if envelope.next_page().is_some() {
            return Err(Problem::OnePage);
        }
        if !envelope.items && !had_items {
            self.items_in_file += 1;
            let (api_version, kind) = (envelope.api_version, envelope.kind);
            return self.add(&TypeMeta { api_version, kind }, json);
        }
        if !envelope.is_list() {
            // kubectl writes `kind` after the items, so this is how a cut YAML list looks.
            return Err(Problem::CutShort("a list has items but no `kind: List`"));
        }
        let type_meta = TypeMeta::of_items(envelope.api_version, envelope.kind.as_deref());
        let mut untyped = std::mem::take(&mut self.untyped).into_iter();
        untyped.try_for_each(|json| self.add(&type_meta, &json))
    }

    fn add(&mut self, type_meta: &TypeMeta, json: &[u8]) -> Result<(), Problem> {
        let refuse = |cause| Err(self.invalid(cause));
        let (Some(api_version), Some(kind)) = (&type_meta.api_version, &type_meta.kind) else {
            return refuse("it has no `apiVersion` and `kind`, so it is no Kubernetes object");
        };
        let group = group_of(api_version);
        match group {
            "meta.k8s.io" if kind == "Table" => return Err(Problem::Table),
            "meta.k8s.io" => return refuse("it is metadata alone, which does not say its kind"),
            "" if kind == "Status" => return refuse("it is an error reply of the API server"),
            "" if kind.ends_with("List") => {
                return refuse("it is a list that has no items of its own");
            }
            _ => {}
        }
        // Case and spaces are ignored: if a driver with `kind: pod` were skipped as an unknown kind, its app would look
        // dead.
        let is_like = |it: &Kind| it.group == group && it.name.eq_ignore_ascii_case(kind.trim());
        if let Some(coverage) = self.coverage.iter_mut().find(|entry| is_like(entry.kind)) {
            coverage.status = Status::Read;
            coverage.note_version(api_version);
            match self.decoder.decode(coverage.kind, api_version, json) {
                Ok(object) => object.into_iter().for_each(|it| self.snapshot.add(it)),
                Err(cause) => return Err(self.invalid(format_args!("{kind}: {cause}"))),
            }
        }
        Ok(())
    }

    fn parse<'j, T: serde::Deserialize<'j>>(&self, json: &'j [u8]) -> Result<T, Problem> {
        serde_json::from_slice(json)
            .map_err(|error| self.invalid(format_args!("{} of that object", in_plain_words(error))))
    }

    fn invalid(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::Invalid(format!("object {}: {cause}", self.items_in_file.max(1)))
    }

    pub fn finish(mut self) -> Snapshot {
        for mut coverage in self.coverage {
            // Some verdicts, and whether a job would fit a cohort, rest on there being no object of these kinds. A dump
            // without any does not prove that: whoever saved it may not have asked kubectl for the kind.
            let evidence = [Class::Pod, Class::ConfigMap, Class::Launcher, Class::Queue];
            if evidence.contains(&coverage.kind.class) && coverage.status == Status::Absent {
                coverage.mark_not_dumped();
            }
            self.snapshot.coverage.push(coverage);
        }
        self.snapshot.normalize();
        self.snapshot
    }
}
