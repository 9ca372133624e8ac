listrow-summary =
    { $count ->
        [one] this was passed over, as it is a total, an average or another row that is no student
       *[other] these were passed over, as they are totals, averages or other rows that are no student
    }
listrow-maybe-summary =
    { $count ->
        [one] this was read as a student, but may not be a name
       *[other] these were read as students, but may not be names
    }
listrow-maybe-staff =
    { $count ->
        [one] this was read as a student, but may be a teacher
       *[other] these were read as students, but may be teachers
    }
listrow-namesake =
    { $count ->
        [one] this repeats an earlier name, and was read as another student
       *[other] these repeat earlier names, and were read as other students
    }
listrow-hidden =
    { $count ->
        [one] this was skipped, as it is hidden or filtered out
       *[other] these were skipped, as they are hidden or filtered out
    }
listrow-in-the-file = this was skipped, as the file has it already
