dialogue-found-birthday = You are thinking of { $entry } { $day }.

dialogue-no-number = Those answers fit no { noun } from 1 to { $max }. Was one of them a mistake?

dialogue-no-entry = Those answers fit no { noun }. Was one of them a mistake?
