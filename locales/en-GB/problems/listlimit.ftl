### Lists that are past a limit. $limit is that limit, and $megabytes the same in MB.

listlimit-file = the file is larger than the limit of { $megabytes } MB
listlimit-unpacked = the file unpacks to more than the limit of { $megabytes } MB
listlimit-text = the cells hold more than { $megabytes } MB of text
listlimit-entries = the list is longer than the limit of { GROUPED($limit) } entries
listlimit-rows = there are more than { GROUPED($limit) } filled rows
listlimit-columns = there are more than { GROUPED($limit) } columns
listlimit-cells = there are more than { GROUPED($limit) } filled cells
listlimit-sheets = the workbook has more than { $limit } sheets
listlimit-complex = the file has too many parts, cells or styles
listlimit-copy = copy the list alone into a new file, or split it into shorter lists
