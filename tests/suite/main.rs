//! Tests of the finished files and of the command, as one binary so that it links once.

mod architecture;
mod bad_input;
mod classroom;
mod command_line;
mod files;
mod fonts;
mod formats;
mod handouts;
mod hints;
mod languages;
mod library;
mod lists;
mod manual;
mod matching;
mod outside_readers;
mod pictures;
mod projects;
mod props;
mod public_items;
mod release;
mod sheets;
mod support;
mod sweep;
mod tricks;
mod two_sides;
mod words;
