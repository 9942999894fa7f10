//! No two files of a crate import each other, directly or through others, so the code can be read from the bottom up.
//!
//! A name counts as imported from the file that defines it, whichever `mod.rs` passes it on. Test-only code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// From the crate's root, such as `["cluster", "api"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct File {
    /// What each `use` calls something, and the path that it gives for it.
    names: BTreeMap<String, Vec<String>>,
    /// The paths that its own code depends on, as they are written.
    paths: Vec<Vec<String>>,
}

impl File {
    fn add(&mut self, tree: &UseTree, mut path: Vec<String>, is_reexport: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add(&step.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add(tree, path.clone(), is_reexport));
            }
            UseTree::Glob(_) => {
                assert!(
                    !is_reexport,
                    "a glob hides where the names of {path:?} come from"
                );
                return self.paths.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.names
            .insert(name.or(path.last().cloned()).unwrap(), path.clone());
        if !is_reexport {
            self.paths.push(path);
        }
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_test_only(&module.attrs) => {}
            Item::Impl(block) if is_test_only(&block.attrs) => {}
            Item::Fn(function) if is_test_only(&function.attrs) => {}
            Item::Use(import) if is_test_only(&import.attrs) => {}
            Item::Use(import) => self.add(
                &import.tree,
                Vec::new(),
                !matches!(import.vis, Visibility::Inherited),
            ),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(
                path.segments
                    .iter()
                    .map(|step| step.ident.to_string())
                    .collect(),
            );
        }
        visit::visit_path(self, path);
    }
}

fn is_test_only(attributes: &[syn::Attribute]) -> bool {
    attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok())
        .any(|list| {
            list.path.is_ident("cfg")
                && ["test", "fuzzing"].contains(&list.tokens.to_string().as_str())
        })
}

#[derive(Default)]
struct Crate(BTreeMap<ModulePath, File>);

impl Crate {
    fn read(&mut self, module: ModulePath, source_of: &dyn Fn(&[String]) -> String) {
        let syntax = syn::parse_file(&source_of(&module)).unwrap();
        for item in &syntax.items {
            if let Item::Mod(child) = item
                && child.content.is_none()
                && !is_test_only(&child.attrs)
            {
                self.read(
                    [module.clone(), vec![child.ident.to_string()]].concat(),
                    source_of,
                );
            }
        }
        self.0.entry(module).or_default().visit_file(&syntax);
    }

    /// The file that defines what `path` names in `module`. For another crate's item, the last file on the way.
    fn resolve(&self, module: &[String], path: &[String]) -> ModulePath {
        let Some((first, rest)) = path.split_first() else {
            return module.to_vec();
        };
        let child = [module, &path[..1]].concat();
        match (first.as_str(), self.0[module].names.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            ("self", _) => self.resolve(module, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(target)) if target[0] != *first => {
                self.resolve(module, &[target, rest].concat())
            }
            _ => module.to_vec(),
        }
    }

    fn has_children(&self, module: &[String]) -> bool {
        self.0
            .keys()
            .any(|other| other.len() > module.len() && other.starts_with(module))
    }

    /// One shortest circle through each file that is on any.
    fn circles(&self) -> Vec<String> {
        let imports_of = |(module, file): (&ModulePath, &File)| {
            let files = file.paths.iter().map(|path| self.resolve(module, path));
            // A `mod.rs` is named on the way to its children. It counts only for what it defines itself.
            let named = file.paths.iter().zip(files).filter(|(path, found)| {
                found != module && !(found.last() == path.last() && self.has_children(found))
            });
            (module.clone(), named.map(|(_, found)| found).collect())
        };
        let imports: BTreeMap<ModulePath, BTreeSet<ModulePath>> =
            self.0.iter().map(imports_of).collect();
        let mut circles = Vec::new();
        for start in imports.keys() {
            let (mut seen, mut walks) = (
                BTreeSet::new(),
                std::collections::VecDeque::from([vec![start]]),
            );
            while let Some(walk) = walks.pop_front() {
                let next = &imports[walk[walk.len() - 1]];
                if next.contains(start) {
                    let names: Vec<_> = walk
                        .iter()
                        .chain([&start])
                        .map(|file| file.join("/"))
                        .collect();
                    circles.push(names.join(" -> "));
                    break;
                }
                let unseen = next.iter().filter(|file| seen.insert(*file));
                walks.extend(unseen.map(|file| [&walk[..], &[file]].concat()));
            }
        }
        circles
    }
}

fn circles(source_of: impl Fn(&[String]) -> String) -> Vec<String> {
    let mut all = Crate::default();
    all.read(Vec::new(), &source_of);
    all.circles()
}

#[test]
fn no_file_imports_in_a_circle() {
    let crates = [
        "",
        "crates/core",
        "crates/cluster",
        "crates/archive",
        "crates/engine",
        "crates/report",
    ];
    let mut found = Vec::new();
    for folder in crates.map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it).join("src")) {
        let circles = circles(|module| {
            let path = folder.join(module.join("/"));
            let candidates = [
                path.join("lib.rs"),
                path.join("mod.rs"),
                path.with_extension("rs"),
            ];
            candidates
                .iter()
                .find_map(|file| fs::read_to_string(file).ok())
                .unwrap()
        });
        found.extend(
            circles
                .iter()
                .map(|it| format!("{}: {it}", folder.display())),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_reexport_but_not_through_a_test() {
    let with = |c: &'static str| {
        circles(move |module| {
            match module.join("/").as_str() {
                "" => "mod a; mod c;",
                "a" => "mod b; pub use b::B;",
                "a/b" => "use crate::c; pub struct B(c::C);",
                _ => c,
            }
            .to_owned()
        })
    };
    assert_eq!(
        with("use crate::a::{self, B};"),
        ["a/b -> c -> a/b", "c -> a/b -> c"]
    );
    assert_eq!(with("fn f(_: super::a::B) {}").len(), 2);
    assert!(with("#[cfg(test)] mod tests { use crate::a::B; }").is_empty());
}
