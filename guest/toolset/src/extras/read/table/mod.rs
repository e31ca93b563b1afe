//! Reads a table or a grid by its headers, through all its scrolling and, if asked, its pages.

mod output;
mod pager;
mod sheet;

use crate::actions::Stage;
use crate::actions::pointer::click;
use crate::browser::element::Handle;
use crate::browser::methods::{NearControls, Table, TableMove, Tables};
use crate::browser::replies::{Label, TableView};
use crate::error::{Code, Result, ToolError};
use crate::gate::Click;
use crate::reading::{Target, secrets};
use crate::text::count;
use sheet::{Cells, Sheet, is_blank};

/// What one more click and the answer may need of a call's time.
const RESERVE_MS: u64 = 8_000;
/// How long a page that was turned may take to show other rows.
const TURNING_MS: u64 = 3_000;
const POLL_MS: u64 = 50;
const TABLES_LISTED: usize = 10;

pub struct Wanted {
    /// Any element in or around the table. Without one, the page must have just one table.
    pub table: Option<Target>,
    pub as_csv: bool,
    /// None for a call that only reads.
    pub turning: Option<Turning>,
}

pub struct Turning {
    pub next: Option<Target>,
    pub most_pages: usize,
}

/// What has been read so far.
#[derive(Default)]
struct Harvest {
    headers: Cells,
    pages: Vec<Vec<Cells>>,
    /// Sentences on what is missing.
    shortfalls: Vec<String>,
}

/// What was read before a failure is kept.
pub fn read_table(stage: &mut Stage, wanted: &Wanted) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let table = find_table(stage, &tab, wanted.table.as_ref())?;
    let (said, mut harvest) = (stage.call.said.len(), Harvest::default());
    let result = read_pages(stage, &tab, table, wanted.turning.as_ref(), &mut harvest);
    if harvest.pages.is_empty() {
        return result;
    }
    let rows = harvest.pages.concat();
    let pages = (harvest.pages.len() > 1).then(|| format!(" on {} pages", harvest.pages.len()));
    stage.call.said.truncate(said);
    // The rows that came and went are in the table.
    stage.settler.transient.clear();
    stage.call.say(format!("Read {}{}.", count(rows.len(), "row"), pages.unwrap_or_default()));
    stage.call.report("complete", result.is_ok() && harvest.shortfalls.is_empty());
    stage.call.said.append(&mut harvest.shortfalls);
    stage.call.omits_changes = result.is_ok() && stage.call.position.tool == 1;
    let delivered = output::deliver_table(stage, &harvest.headers, &rows, wanted.as_csv);
    result.and(delivered)
}

fn all_tables(stage: &mut Stage, tab: &str) -> Result<Vec<(Handle, Label)>> {
    let frames = stage.pages.browser.ask_all_frames(tab, &Tables {})?;
    let mut all = Vec::new();
    for (document, labels) in frames {
        all.extend(
            labels.into_iter().map(|label| (Handle { document: document.clone(), id: label.id }, label)),
        );
    }
    Ok(all)
}

fn find_table(stage: &mut Stage, tab: &str, target: Option<&Target>) -> Result<Handle> {
    let mut tables = match target {
        Some(target) => {
            let near = stage.pages.resolve(target)?.element;
            let labels = stage.pages.about(&near, |browser| browser.ask_element(&near, &Tables {}))?;
            labels.into_iter().map(|label| (near.sibling(label.id), label)).collect()
        }
        None => {
            // The walk finds closed shadow roots.
            stage.pages.capture(tab)?;
            all_tables(stage, tab)?
        }
    };
    if tables.len() > 1 {
        let listed = tables.iter().take(TABLES_LISTED);
        let listed = Vec::from_iter(listed.map(|(table, label)| stage.pages.describe_label(table, label)));
        let message =
            format!("There are {} tables: {}. Give the ref of one.", tables.len(), listed.join(", "));
        return Err(ToolError::failed(Code::AmbiguousMatch, message));
    }
    let missing =
        "No table or grid is there. For other repeated elements, give browser_extract a selector and fields.";
    tables.pop().map(|(table, _)| table).ok_or_else(|| ToolError::failed(Code::NoMatch, missing))
}

fn read_pages(
    stage: &mut Stage,
    tab: &str,
    mut table: Handle,
    turning: Option<&Turning>,
    harvest: &mut Harvest,
) -> Result<()> {
    // A call that goes on after an approval has turned some pages already.
    while stage.call.position < stage.call.resumes_at && turning.is_some() {
        stage.call.position.step += 1;
        harvest.shortfalls = vec!["The pages that were turned before the approval are not included.".into()];
    }
    let first = table.clone();
    loop {
        secrets::learn(&mut stage.pages, tab)?;
        let (sheet, stated) = sweep(stage, &table, harvest)?;
        let (headers, rows) = sheet.lay_out();
        if harvest.pages.is_empty() {
            harvest.headers = headers;
        } else if headers != harvest.headers || harvest.pages.contains(&rows) {
            harvest
                .shortfalls
                .push("The page after these had other columns or nothing new, and was left out.".into());
            return Ok(());
        }
        // "Load more" keeps the earlier rows.
        harvest.pages.pop_if(|earlier| rows.starts_with(earlier));
        let unseen = stated.saturating_sub(sheet.len() + harvest.pages.iter().map(Vec::len).sum::<usize>());
        harvest.pages.push(rows);

        let next = match turning.and_then(|turning| turning.next.as_ref()) {
            Some(named) => named_next(stage, named, &first)?,
            None => found_next(stage, &table)?,
        };
        let Some(next) = next else {
            harvest
                .shortfalls
                .extend((unseen > 0).then(|| {
                    format!("INCOMPLETE: the grid says that it has {}.", count(unseen, "more row"))
                }));
            return Ok(());
        };
        let shortfall = match turning {
            None => "There are more pages: browser_collect with the same arguments turns them.",
            Some(turning) if stage.call.position.step + 1 >= turning.most_pages || is_late(stage) => {
                "There are more pages. Turn to the next and call again."
            }
            Some(_) => match turn(stage, tab, &table, &next)? {
                Some(turned) => {
                    table = turned;
                    continue;
                }
                None => "The last click on the next page brought no other rows.",
            },
        };
        harvest.shortfalls.push(shortfall.into());
        return Ok(());
    }
}

fn is_late(stage: &Stage) -> bool {
    stage.env.now() + RESERVE_MS > stage.pages.browser.deadline
}

fn view(stage: &mut Stage, table: &Handle, r#move: TableMove) -> Result<TableView> {
    stage.pages.about(table, |browser| browser.ask_element(table, &Table { r#move }))
}

/// Scrolls through one page of the table and back. Also returns how many rows the table says that it has.
fn sweep(stage: &mut Stage, table: &Handle, harvest: &mut Harvest) -> Result<(Sheet, usize)> {
    let mut sheet = Sheet::default();
    let first = view(stage, table, TableMove::Start)?;
    sheet.add(first.rows);
    if !first.scrolls {
        return Ok((sheet, first.row_count));
    }
    let mut lacks_cells = true;
    loop {
        if lacks_cells && !sweep_down(stage, table, &mut sheet)? {
            harvest.shortfalls.push(
                "INCOMPLETE: the time ran out while scrolling. Filter the table, or show fewer rows a page."
                    .into(),
            );
            break;
        }
        let across = view(stage, table, TableMove::Across)?;
        if !across.moved {
            harvest.shortfalls.extend(
                (sheet.gaps() > 0)
                    .then(|| format!("INCOMPLETE: the grid never drew {}.", count(sheet.gaps(), "row"))),
            );
            break;
        }
        sheet.add(across.rows);
        lacks_cells = sheet.is_ragged();
        if lacks_cells {
            sheet.add(view(stage, table, TableMove::Top)?.rows);
        }
    }
    Ok((sheet, view(stage, table, TableMove::Back)?.row_count))
}

/// Returns whether it reached the end in time.
fn sweep_down(stage: &mut Stage, table: &Handle, sheet: &mut Sheet) -> Result<bool> {
    let document = &table.document;
    stage.settler.scrolled = true;
    while !is_late(stage) {
        stage.settler.begin_watch(&mut stage.pages, &document.tab, Some(&document.frame))?;
        let next = view(stage, table, TableMove::Down)?;
        let awaits_rows = !next.moved || next.rows.iter().rfind(|row| !row.is_header).is_some_and(is_blank);
        let mut has_news = sheet.add(next.rows);
        // A grid may fetch its rows only as they are reached.
        if awaits_rows {
            stage.settle()?;
            has_news |= sheet.add(view(stage, table, TableMove::Stay)?.rows);
        }
        if !next.moved && !has_news {
            return Ok(true);
        }
    }
    Ok(false)
}

fn target_for(stage: &mut Stage, element: &Handle) -> Target {
    let number = stage.pages.refs.number_or_new(element);
    Target::written(&stage.pages.ref_name(number))
}

fn found_next(stage: &mut Stage, table: &Handle) -> Result<Option<Target>> {
    let controls = stage.pages.browser.ask_element(table, &NearControls {})?;
    Ok(pager::next_page(&controls).map(|next| target_for(stage, &table.sibling(next.label.id))))
}

/// The control that the model named, until it is disabled or, after the first page, gone.
fn named_next(stage: &mut Stage, named: &Target, first: &Handle) -> Result<Option<Target>> {
    let has_turned = stage.call.position.step > 0;
    let element = match stage.pages.resolve(named) {
        Err(ToolError::NoMatch { .. }) if has_turned => return Ok(None),
        // A ref also ends with its document, and that says nothing of the pages.
        Err(ToolError::StaleRef { .. })
            if has_turned && stage.pages.browser.tabs.still_hold(&first.document) =>
        {
            return Ok(None);
        }
        found => found?.element,
    };
    let tree = stage.pages.capture(&element.document.tab)?;
    let is_disabled = tree.node_of(&element).is_some_and(|node| node.has_state("disabled"));
    Ok((!is_disabled).then(|| target_for(stage, &element)))
}

/// Clicks, and returns the table once it shows other rows.
fn turn(stage: &mut Stage, tab: &str, table: &Handle, next: &Target) -> Result<Option<Handle>> {
    let texts = |view: TableView| {
        Vec::from_iter(view.rows.into_iter().filter(|row| !row.is_header).map(|row| row.cells))
    };
    let before = texts(view(stage, table, TableMove::Stay)?);
    let position = all_tables(stage, tab)?.iter().position(|(each, _)| each == table).unwrap_or(0);
    click(stage, next, Click::default())?;
    stage.settle()?;
    stage.pages.requests().check_refusal()?;
    let until = stage.env.now() + TURNING_MS;
    while stage.env.now() < until {
        stage.pages.browser.ready_tab()?;
        if let Some((table, _)) = all_tables(stage, tab)?.into_iter().nth(position) {
            let now = texts(view(stage, &table, TableMove::Stay)?);
            if !now.is_empty() && now != before {
                return Ok(Some(table));
            }
        }
        stage.pages.browser.pause(POLL_MS)?;
    }
    Ok(None)
}
