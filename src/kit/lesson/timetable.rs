//! Fits a lesson into an hour, and holds it to the rule that nothing is asked before it is taught.

use super::papers::at_level;
use crate::kit::pupils::Pupil;
use crate::kit::scaffold::Timetable;
use crate::kit::trick::Trick;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::slides::{SlideShow, Stage};

const HOUR: u32 = 60;
const MINUTES_TO_A_MARK: u32 = 2;
/// The exit tickets wait for the second lesson, sooner than leave less than this for practice.
const LEAST_PRACTICE: u32 = 12;

/// A question's minutes, and whether the core teaches what it needs.
type Demand = (u32, bool);

pub fn timetable(trick: &dyn Trick, show: &SlideShow, options: &Options) -> Result<Timetable> {
    let (mut sheets, mut tickets) = (Vec::new(), Vec::new());
    for level in options.levels() {
        // Every pupil of a level has the same kinds of question.
        let anyone = Pupil::Version { letters: lettered(0) };
        let (sheet, ticket) = at_level(level, trick, options, |trick, options| {
            (trick.worksheets(&[&anyone], options), trick.tickets(1, options))
        });
        sheets.push(demands(&sheet?, show)?);
        tickets.push(demands(&ticket?, show)?);
    }
    let time = |questions: &[Demand]| questions.iter().map(|it| it.0).sum::<u32>();
    let mut activities =
        Vec::from_iter(show.slides.iter().map(|it| (it.stage, trick.minutes(it.stage))));
    activities.dedup();
    let taught: u32 = activities.iter().filter(|it| it.0 <= Stage::Practise).map(|it| it.1).sum();
    let for_tickets = tickets.iter().map(|ticket| time(ticket)).max().unwrap_or(0);
    let ends_with_tickets =
        tickets.iter().flatten().all(|it| it.1) && taught + LEAST_PRACTICE + for_tickets <= HOUR;
    let left = HOUR.saturating_sub(taught + if ends_with_tickets { for_tickets } else { 0 });

    let (mut questions, mut longest) = (Vec::new(), [0, 0]);
    for (level, sheet) in options.levels().into_iter().zip(&sheets) {
        let fits = |&count: &usize| sheet[count - 1].1 && time(&sheet[..count]) <= left;
        let (first, rest) = sheet.split_at((1..=sheet.len()).take_while(fits).count());
        longest = [longest[0].max(time(first)), longest[1].max(time(rest))];
        questions.push((level, first.len(), sheet.len()));
    }
    for (stage, minutes) in [Stage::Practise, Stage::Finish].into_iter().zip(longest) {
        activities.iter_mut().filter(|it| it.0 == stage).for_each(|it| it.1 += minutes);
    }
    let before =
        activities.iter().filter(|it| !ends_with_tickets || it.0 <= Stage::Practise).count();
    activities.insert(before, (Stage::Tickets, for_tickets));
    Ok(Timetable { activities, questions })
}

fn demands(papers: &[Document], show: &SlideShow) -> Result<Vec<Demand>> {
    let demand = |(idea, (marks, _)): (&String, (u8, _))| {
        let slide = show.slides.iter().find(|slide| slide.teaches == idea && !idea.is_empty());
        let slide = slide.ok_or_else(|| Error::bug(format!("no slide teaches '{idea}'")))?;
        Ok((MINUTES_TO_A_MARK * u32::from(marks), slide.stage < Stage::Practise))
    };
    papers
        .iter()
        .flat_map(|paper| paper.needs.iter().zip(paper.short_answers()))
        .map(demand)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::slides::Slide;

    #[test]
    fn a_question_must_name_an_idea_that_some_slide_teaches() {
        let slide =
            |(stage, teaches)| Slide { document: Document::default(), stage, cue: None, teaches };
        let slides = [(Stage::Perform, ""), (Stage::Explain, "adding"), (Stage::Further, "proof")];
        let show = SlideShow { slides: slides.map(slide).into(), performer: None, warning: None };
        let asking = |needs: &str| {
            let xml = format!(r#"<document><question marks="2" {needs}>?</question></document>"#);
            demands(&[Document::parse(&xml, &|_| Ok(Frame::default())).unwrap()], &show).ok()
        };
        assert_eq!(asking(r#"needs="adding""#), Some(vec![(4, true)]));
        assert_eq!(asking(r#"needs="proof""#), Some(vec![(4, false)]));
        assert_eq!([asking(r#"needs="dividing""#), asking("")], [None, None]);
    }
}
