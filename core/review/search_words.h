#pragma once

#include "campaign/model/situation.h"
#include "storage/search.h"

namespace standfast {

/// A search as a player means it: each word of its text must be found, in any order, and words in quotes together. A
/// word also finds the outcomes whose tag it names, as "routed" names the tag "rout".
Search byWords(Search search, const Situation& situation);

/// Among the results of an entry, the one that such a search was most likely for; null where none stands out.
const TestResult* resultSought(const Entry& entry, const Search& search);

/// True where its own words are all that was asked for, so that no result need be read to title it.
bool showsAllSought(const Headline& headline, const Search& search);

} // namespace standfast
