#pragma once

#include "campaign/model/entry.h"

#include <tuple>

// Every key of a saved campaign and of the JSON export. A member may be renamed; its key may not.
// What is empty is left out, and what is left out reads as its default, so a new member needs no new version.

namespace standfast {

template <class Struct, class Member>
struct Key {
    const char* name;
    Member Struct::* member;
    bool sparse = false; ///< It is left out while it has its default, as well as while it is empty.
};
template <class Struct, class Member>
Key(const char*, Member Struct::*) -> Key<Struct, Member>;

template <class Struct, class Member>
constexpr Key<Struct, Member> sparseKey(const char* name, Member Struct::* member) {
    return {name, member, true};
}

/// A member whose own keys stand among those of its owner.
template <class Struct, class Member>
constexpr Key<Struct, Member> keysOfMember(Member Struct::* member) {
    return {nullptr, member};
}

template <class Struct>
inline constexpr std::nullptr_t savedKeys = nullptr;

template <>
inline constexpr std::tuple savedKeys<Die>{Key{"sides", &Die::sides}, Key{"faces", &Die::faces}};
template <>
inline constexpr std::tuple savedKeys<RolledDie>{
    Key{"die", &RolledDie::die},         Key{"face", &RolledDie::face},         sparseKey("typed", &RolledDie::typed),
    sparseKey("mark", &RolledDie::mark), sparseKey("outOf", &RolledDie::outOf), Key{"stage", &RolledDie::stage}};
template <>
inline constexpr std::tuple savedKeys<Factor>{Key{"label", &Factor::label}, Key{"term", &Factor::term},
                                              Key{"value", &Factor::value}};
template <>
inline constexpr std::tuple savedKeys<RollBreakdown>{
    Key{"table", &RollBreakdown::table}, Key{"dice", &RollBreakdown::dice},
    Key{"arithmetic", &RollBreakdown::arithmetic}, Key{"band", &RollBreakdown::band},
    Key{"whose", &RollBreakdown::whose}};
template <>
inline constexpr std::tuple savedKeys<AmountGiven>{Key{"id", &AmountGiven::id}, Key{"label", &AmountGiven::label},
                                                   Key{"value", &AmountGiven::value}};
template <>
inline constexpr std::tuple savedKeys<Chance>{Key{"outcome", &Chance::outcome},   Key{"label", &Chance::label},
                                              Key{"brief", &Chance::brief},       Key{"tone", &Chance::tone},
                                              Key{"fraction", &Chance::fraction}, Key{"share", &Chance::share}};
template <>
inline constexpr std::tuple savedKeys<SecondReading>{Key{"outcome", &SecondReading::outcome},
                                                     Key{"label", &SecondReading::label}};
template <>
inline constexpr std::tuple savedKeys<OutdatedTest>{
    Key{"entry", &OutdatedTest::entry}, Key{"name", &OutdatedTest::name}, Key{"wouldBe", &OutdatedTest::wouldBe}};
template <>
inline constexpr std::tuple savedKeys<TestResult>{sparseKey("kind", &TestResult::kind),
                                                  Key{"who", &TestResult::who},
                                                  Key{"name", &TestResult::name},
                                                  Key{"side", &TestResult::side},
                                                  Key{"rules", &TestResult::rules},
                                                  Key{"test", &TestResult::test},
                                                  Key{"title", &TestResult::title},
                                                  Key{"outcome", &TestResult::outcome},
                                                  Key{"label", &TestResult::label},
                                                  Key{"text", &TestResult::text},
                                                  Key{"instruction", &TestResult::instruction},
                                                  Key{"tone", &TestResult::tone},
                                                  Key{"tags", &TestResult::tags},
                                                  Key{"factors", &TestResult::factors},
                                                  Key{"workings", &TestResult::breakdowns},
                                                  Key{"odds", &TestResult::odds},
                                                  sparseKey("estimated", &TestResult::estimated),
                                                  Key{"options", &TestResult::options},
                                                  Key{"rulings", &TestResult::rulings},
                                                  Key{"warnings", &TestResult::warnings},
                                                  Key{"changes", &TestResult::changes},
                                                  Key{"overruled", &TestResult::overruled},
                                                  Key{"via", &TestResult::via},
                                                  Key{"amounts", &TestResult::amounts},
                                                  sparseKey("against", &TestResult::foe),
                                                  sparseKey("wouldBe", &TestResult::wouldBe)};
template <>
inline constexpr std::tuple savedKeys<Position>{Key{"sector", &Position::sector}, sparseKey("lean", &Position::lean)};
template <>
inline constexpr std::tuple savedKeys<Order>{sparseKey("from", &Order::from), sparseKey("to", &Order::to),
                                             sparseKey("at", &Order::target), sparseKey("blow", &Order::attack),
                                             Key{"motive", &Order::motive}};
template <>
inline constexpr std::tuple savedKeys<Terrain>{Key{"name", &Terrain::name}, Key{"ground", &Terrain::ground}};
template <>
inline constexpr std::tuple savedKeys<Blind>{Key{"side", &Blind::side}, Key{"sector", &Blind::sector}};
template <>
inline constexpr std::tuple savedKeys<Battlefield>{Key{"sectors", &Battlefield::sectors},
                                                   Key{"blinds", &Battlefield::blinds}};
template <>
inline constexpr std::tuple savedKeys<Body>{Key{"side", &Body::side}, Key{"group", &Body::group}};
template <>
inline constexpr std::tuple savedKeys<BodyTurn>{Key{"tookThisTurn", &BodyTurn::took},
                                                sparseKey("tests", &BodyTurn::tests)};
template <>
inline constexpr std::tuple savedKeys<BodyState>{Key{"of", &BodyState::of}, Key{"rules", &BodyState::rules},
                                                 Key{"fields", &BodyState::fields}, keysOfMember(&BodyState::thisTurn),
                                                 Key{"tookThisBattle", &BodyState::took}};
template <>
inline constexpr std::tuple savedKeys<TestRequest>{
    Key{"who", &TestRequest::who},     Key{"rules", &TestRequest::rules},      Key{"test", &TestRequest::test},
    Key{"given", &TestRequest::given}, Key{"kept", &TestRequest::kept},        Key{"forced", &TestRequest::forced},
    sparseKey("of", &TestRequest::of), sparseKey("order", &TestRequest::order)};
template <>
inline constexpr std::tuple savedKeys<ServiceStatus>{Key{"presence", &ServiceStatus::presence},
                                                     Key{"missing", &ServiceStatus::missing},
                                                     Key{"fought", &ServiceStatus::fought},
                                                     Key{"battles", &ServiceStatus::battles},
                                                     Key{"full", &ServiceStatus::full},
                                                     Key{"prisoners", &ServiceStatus::prisoners},
                                                     Key{"captured", &ServiceStatus::captured},
                                                     sparseKey("rolledFor", &ServiceStatus::rolledFor),
                                                     sparseKey("atFinish", &ServiceStatus::atFinish),
                                                     sparseKey("promotions", &ServiceStatus::promotions),
                                                     sparseKey("commanderHeld", &ServiceStatus::commanderHeld)};
template <>
inline constexpr std::tuple savedKeys<BattleCard>{
    Key{"name", &BattleCard::name},           Key{"date", &BattleCard::date},
    Key{"notes", &BattleCard::notes},         Key{"result", &BattleCard::result},
    sparseKey("winner", &BattleCard::winner), sparseKey("drawn", &BattleCard::drawn)};
template <>
inline constexpr std::tuple savedKeys<CombatantTurn>{
    Key{"turnInputs", &CombatantTurn::inputs},    Key{"carried", &CombatantTurn::carried},
    Key{"early", &CombatantTurn::early},          Key{"tookThisTurn", &CombatantTurn::took},
    Key{"lastOutcome", &CombatantTurn::outcome},  sparseKey("order", &CombatantTurn::order),
    sparseKey("marched", &CombatantTurn::marched)};
template <>
inline constexpr std::tuple savedKeys<CombatantBattle>{Key{"statusTurn", &CombatantBattle::statusTurn},
                                                       Key{"tookThisBattle", &CombatantBattle::took},
                                                       sparseKey("position", &CombatantBattle::position)};
template <>
inline constexpr std::tuple savedKeys<Combatant>{
    Key{"id", &Combatant::id},           Key{"name", &Combatant::name},      Key{"side", &Combatant::side},
    Key{"rules", &Combatant::rules},     Key{"hidden", &Combatant::hidden},  sparseKey("plural", &Combatant::plural),
    Key{"fields", &Combatant::fields},   keysOfMember(&Combatant::thisTurn), keysOfMember(&Combatant::thisBattle),
    Key{"service", &Combatant::service}, Key{"notes", &Combatant::notes}};
template <>
inline constexpr std::tuple savedKeys<SavedSide>{Key{"id", &SavedSide::id}, Key{"name", &SavedSide::name},
                                                 Key{"fields", &SavedSide::fields}, Key{"tests", &SavedSide::tests}};
template <>
inline constexpr std::tuple savedKeys<Side>{Key{"id", &Side::id}, Key{"name", &Side::name}};
template <>
inline constexpr std::tuple savedKeys<RulesInUse>{Key{"id", &RulesInUse::id}, Key{"digest", &RulesInUse::digest},
                                                  Key{"options", &RulesInUse::options},
                                                  Key{"phrases", &RulesInUse::phrases}};
template <>
inline constexpr std::tuple savedKeys<Reminder>{Key{"id", &Reminder::id}, Key{"turn", &Reminder::turn},
                                                Key{"text", &Reminder::text}, Key{"arrives", &Reminder::arrives}};
template <>
inline constexpr std::tuple savedKeys<ChanceTable::Line>{
    Key{"from", &ChanceTable::Line::from}, Key{"to", &ChanceTable::Line::to}, Key{"text", &ChanceTable::Line::text}};
template <>
inline constexpr std::tuple savedKeys<ChanceTable>{Key{"name", &ChanceTable::name}, Key{"dice", &ChanceTable::dice},
                                                   Key{"lines", &ChanceTable::lines},
                                                   Key{"timing", &ChanceTable::timing}};
template <>
inline constexpr std::tuple savedKeys<TableInPlay>{Key{"table", &TableInPlay::table}, Key{"drawn", &TableInPlay::drawn},
                                                   Key{"turn", &TableInPlay::turn}, Key{"shown", &TableInPlay::shown}};
template <>
inline constexpr std::tuple savedKeys<TurnOrder>{Key{"mode", &TurnOrder::mode}, Key{"byGroup", &TurnOrder::byGroup},
                                                 Key{"endCard", &TurnOrder::endCard},
                                                 Key{"ownDraws", &TurnOrder::ownDraws}};
template <>
inline constexpr std::tuple savedKeys<Draw>{Key{"side", &Draw::side}, Key{"who", &Draw::who},
                                            Key{"group", &Draw::group}};
template <>
inline constexpr std::tuple savedKeys<TurnState>{
    Key{"turn", &TurnState::number},       Key{"moving", &TurnState::moving},
    sparseKey("order", &TurnState::order), Key{"initiative", &TurnState::initiative},
    Key{"moves_drawn", &TurnState::draws}, Key{"moved", &TurnState::moved}};
template <>
inline constexpr std::tuple savedKeys<Objective>{Key{"name", &Objective::name}, Key{"points", &Objective::points},
                                                 sparseKey("holder", &Objective::holder),
                                                 sparseKey("sector", &Objective::sector)};
template <>
inline constexpr std::tuple savedKeys<Brief>{Key{"side", &Brief::side}, Key{"text", &Brief::text},
                                             sparseKey("breakPoint", &Brief::breakPoint)};
template <>
inline constexpr std::tuple savedKeys<PlayerName>{Key{"of", &PlayerName::of}, Key{"name", &PlayerName::name}};
template <>
inline constexpr std::tuple savedKeys<MapPoint>{Key{"x", &MapPoint::x}, Key{"y", &MapPoint::y}};
template <>
inline constexpr std::tuple savedKeys<Whereabouts>{Key{"place", &Whereabouts::place},
                                                   sparseKey("towards", &Whereabouts::towards),
                                                   sparseKey("halfDays", &Whereabouts::halfDays)};
template <>
inline constexpr std::tuple savedKeys<Belief>{Key{"of", &Belief::of}, sparseKey("holder", &Belief::holder)};
template <>
inline constexpr std::tuple savedKeys<Place>{
    Key{"id", &Place::id},         Key{"name", &Place::name},           sparseKey("point", &Place::point),
    Key{"worth", &Place::worth},   sparseKey("holder", &Place::holder), sparseKey("home", &Place::home),
    Key{"ground", &Place::ground}, Key{"beliefs", &Place::beliefs}};
template <>
inline constexpr std::tuple savedKeys<Road>{Key{"one", &Road::one}, Key{"other", &Road::other},
                                            Key{"days", &Road::days}};
template <>
inline constexpr std::tuple savedKeys<Commander>{
    Key{"name", &Commander::name}, Key{"nature", &Commander::temper}, sparseKey("victories", &Commander::won),
    sparseKey("defeats", &Commander::lost), sparseKey("drawn", &Commander::drawn)};
template <>
inline constexpr std::tuple savedKeys<Force>{Key{"id", &Force::id},
                                             Key{"name", &Force::name},
                                             Key{"side", &Force::side},
                                             Key{"members", &Force::members},
                                             Key{"commander", &Force::commander},
                                             Key{"seconds", &Force::seconds},
                                             Key{"at", &Force::at},
                                             Key{"route", &Force::route},
                                             Key{"trail", &Force::trail},
                                             sparseKey("arrived", &Force::arrived),
                                             sparseKey("rest", &Force::rest),
                                             sparseKey("sent", &Force::sent)};
template <>
inline constexpr std::tuple savedKeys<Sighting>{Key{"by", &Sighting::by},
                                                Key{"force", &Sighting::force},
                                                Key{"name", &Sighting::name},
                                                Key{"side", &Sighting::side},
                                                Key{"at", &Sighting::at},
                                                Key{"day", &Sighting::day},
                                                Key{"strength", &Sighting::strength}};
template <>
inline constexpr std::tuple savedKeys<Meeting>{Key{"at", &Meeting::at}, Key{"sides", &Meeting::sides}};
template <>
inline constexpr std::tuple savedKeys<BattleSite>{Key{"battle", &BattleSite::battle}, Key{"day", &BattleSite::day},
                                                  Key{"at", &BattleSite::at}, sparseKey("winner", &BattleSite::winner)};
template <>
inline constexpr std::tuple savedKeys<Calendar>{Key{"day", &Calendar::day}, sparseKey("start", &Calendar::start),
                                                sparseKey("last", &Calendar::last), Key{"events", &Calendar::events},
                                                Key{"every", &Calendar::every}};
template <>
inline constexpr std::tuple savedKeys<MapSheet>{
    Key{"inUse", &MapSheet::inUse}, Key{"picture", &MapSheet::picture}, Key{"height", &MapSheet::height},
    Key{"lastPlace", &MapSheet::lastPlace}, Key{"lastForce", &MapSheet::lastForce}};
template <>
inline constexpr std::tuple savedKeys<War>{Key{"sides", &War::sides}, Key{"meetings", &War::meetings},
                                           Key{"battles", &War::battles}};
template <>
inline constexpr std::tuple savedKeys<CampaignMap>{Key{"sheet", &CampaignMap::sheet},
                                                   Key{"calendar", &CampaignMap::calendar},
                                                   Key{"war", &CampaignMap::war},
                                                   Key{"places", &CampaignMap::places},
                                                   Key{"roads", &CampaignMap::roads},
                                                   Key{"forces", &CampaignMap::forces},
                                                   Key{"sightings", &CampaignMap::sightings}};
template <>
inline constexpr std::tuple savedKeys<MeetingFought>{
    Key{"meeting", &MeetingFought::meeting}, Key{"day", &MeetingFought::day}, Key{"forces", &MeetingFought::forces},
    sparseKey("place", &MeetingFought::place)};
template <>
inline constexpr std::tuple savedKeys<PassageKey>{Key{"battle", &PassageKey::battle}, Key{"part", &PassageKey::part},
                                                  sparseKey("turn", &PassageKey::turn)};
template <>
inline constexpr std::tuple savedKeys<Passage>{Key{"key", &Passage::key}, sparseKey("words", &Passage::words),
                                               Key{"facts", &Passage::facts}, Key{"photos", &Passage::photos}};
template <>
inline constexpr std::tuple savedKeys<BattleState>{Key{"battle", &BattleState::number},
                                                   Key{"stage", &BattleState::stage},
                                                   Key{"card", &BattleState::card},
                                                   sparseKey("next", &BattleState::next),
                                                   Key{"firstSide", &BattleState::firstSide},
                                                   Key{"lastTurn", &BattleState::lastTurn},
                                                   Key{"reminders", &BattleState::reminders},
                                                   sparseKey("hasSecrets", &BattleState::hasSecrets),
                                                   Key{"tracks", &BattleState::bodies},
                                                   Key{"objectives", &BattleState::objectives},
                                                   Key{"briefs", &BattleState::briefs},
                                                   sparseKey("battlefield", &BattleState::field),
                                                   sparseKey("meeting", &BattleState::meeting)};
template <>
inline constexpr std::tuple savedKeys<State>{
    keysOfMember(&State::battle),      keysOfMember(&State::turn),    Key{"sides", &State::sides},
    Key{"roster", &State::roster},     Key{"rules", &State::rules},   Key{"lastCombatant", &State::lastCombatant},
    Key{"lastSide", &State::lastSide}, Key{"tables", &State::tables}, sparseKey("nextOrder", &State::nextOrder),
    Key{"players", &State::players},   sparseKey("map", &State::map), Key{"passages", &State::passages}};
/// Its body. The rest of it has columns of its own.
template <>
inline constexpr std::tuple savedKeys<Entry>{Key{"verdicts", &Entry::results},
                                             Key{"changes", &Entry::changes},
                                             Key{"warnings", &Entry::warnings},
                                             Key{"orders", &Entry::requests},
                                             sparseKey("together", &Entry::together),
                                             Key{"reason", &Entry::reason},
                                             Key{"note", &Entry::note},
                                             Key{"reminders", &Entry::reminders},
                                             Key{"date", &Entry::date},
                                             sparseKey("portraitOf", &Entry::portraitOf),
                                             sparseKey("briefing", &Entry::isTip),
                                             Key{"command", &Entry::command},
                                             sparseKey("corrects", &Entry::corrects),
                                             Key{"outdated", &Entry::outdated},
                                             Key{"setAside", &Entry::setAside},
                                             sparseKey("joinsLast", &Entry::joinsLast)};

template <>
inline constexpr std::tuple savedKeys<RulesAdopted>{Key{"rules", &RulesAdopted::rules},
                                                    Key{"digest", &RulesAdopted::digest}};
template <>
inline constexpr std::tuple savedKeys<OptionSet>{Key{"rules", &OptionSet::rules}, Key{"option", &OptionSet::option},
                                                 Key{"value", &OptionSet::value}};
template <>
inline constexpr std::tuple savedKeys<PhraseKept>{Key{"rules", &PhraseKept::rules}, Key{"phrase", &PhraseKept::phrase}};
template <>
inline constexpr std::tuple savedKeys<SideAdded>{Key{"side", &SideAdded::side}, Key{"name", &SideAdded::name}};
template <>
inline constexpr std::tuple savedKeys<SideRenamed>{Key{"side", &SideRenamed::side}, Key{"name", &SideRenamed::name}};
template <>
inline constexpr std::tuple savedKeys<SideRemoved>{Key{"side", &SideRemoved::side}};
template <>
inline constexpr std::tuple savedKeys<SideTested>{Key{"side", &SideTested::side}, Key{"rules", &SideTested::rules}};
template <>
inline constexpr std::tuple savedKeys<BattlefieldSet>{Key{"battlefield", &BattlefieldSet::field}};
template <>
inline constexpr std::tuple savedKeys<CombatantPlaced>{Key{"who", &CombatantPlaced::who},
                                                       sparseKey("position", &CombatantPlaced::position),
                                                       sparseKey("marched", &CombatantPlaced::marched)};
template <>
inline constexpr std::tuple savedKeys<OrderSet>{Key{"who", &OrderSet::who}, sparseKey("order", &OrderSet::order)};
template <>
inline constexpr std::tuple savedKeys<SideMoves>{Key{"side", &SideMoves::side}};
template <>
inline constexpr std::tuple savedKeys<CombatantAdded>{Key{"combatant", &CombatantAdded::combatant}};
template <>
inline constexpr std::tuple savedKeys<CombatantEdited>{Key{"who", &CombatantEdited::who},
                                                       Key{"name", &CombatantEdited::name},
                                                       Key{"side", &CombatantEdited::side},
                                                       Key{"hidden", &CombatantEdited::hidden},
                                                       sparseKey("plural", &CombatantEdited::plural),
                                                       Key{"notes", &CombatantEdited::notes}};
template <>
inline constexpr std::tuple savedKeys<CombatantRemoved>{Key{"who", &CombatantRemoved::who}};
template <>
inline constexpr std::tuple savedKeys<FieldSet>{Key{"who", &FieldSet::who}, Key{"field", &FieldSet::field},
                                                Key{"value", &FieldSet::value}};
template <>
inline constexpr std::tuple savedKeys<StatusDated>{Key{"who", &StatusDated::who}, Key{"turn", &StatusDated::turn}};
template <>
inline constexpr std::tuple savedKeys<TurnInputSet>{Key{"who", &TurnInputSet::who}, Key{"input", &TurnInputSet::input},
                                                    Key{"value", &TurnInputSet::value}};
template <>
inline constexpr std::tuple savedKeys<TestTaken>{Key{"who", &TestTaken::who}, Key{"test", &TestTaken::test}};
template <>
inline constexpr std::tuple savedKeys<TurnBegun>{Key{"turn", &TurnBegun::turn}};
template <>
inline constexpr std::tuple savedKeys<BattleBegun>{Key{"battle", &BattleBegun::battle}};
template <>
inline constexpr std::tuple savedKeys<MoveEnded>{Key{"side", &MoveEnded::side},
                                                 sparseKey("undone", &MoveEnded::undone)};
template <>
inline constexpr std::tuple savedKeys<InputCarried>{Key{"who", &InputCarried::who}, Key{"input", &InputCarried::input},
                                                    Key{"value", &InputCarried::value}};
template <>
inline constexpr std::tuple savedKeys<ObjectivesSet>{Key{"objectives", &ObjectivesSet::objectives}};
template <>
inline constexpr std::tuple savedKeys<BriefSet>{Key{"brief", &BriefSet::brief}};
template <>
inline constexpr std::tuple savedKeys<PlayerNamed>{Key{"player", &PlayerNamed::player}};
template <>
inline constexpr std::tuple savedKeys<GroupRenamed>{Key{"group", &GroupRenamed::group},
                                                    Key{"name", &GroupRenamed::name}};
template <>
inline constexpr std::tuple savedKeys<ChitUsed>{Key{"who", &ChitUsed::who}, Key{"place", &ChitUsed::place}};
template <>
inline constexpr std::tuple savedKeys<StageSet>{Key{"stage", &StageSet::stage}};
template <>
inline constexpr std::tuple savedKeys<NextBattleDescribed>{Key{"card", &NextBattleDescribed::card}};
template <>
inline constexpr std::tuple savedKeys<BattleDescribed>{Key{"battle", &BattleDescribed::battle},
                                                       Key{"card", &BattleDescribed::card},
                                                       Key{"setsStage", &BattleDescribed::setsStage}};
template <>
inline constexpr std::tuple savedKeys<ServiceSet>{Key{"who", &ServiceSet::who}, Key{"service", &ServiceSet::service}};
template <>
inline constexpr std::tuple savedKeys<VariableDropped>{
    Key{"rules", &VariableDropped::rules}, Key{"variable", &VariableDropped::variable},
    Key{"who", &VariableDropped::who}, Key{"side", &VariableDropped::side}};
template <>
inline constexpr std::tuple savedKeys<StateRestored>{Key{"state", &StateRestored::state}};
template <>
inline constexpr std::tuple savedKeys<RestOfStateRestored>{Key{"state", &RestOfStateRestored::state}};
template <>
inline constexpr std::tuple savedKeys<CombatantRestored>{Key{"combatant", &CombatantRestored::combatant}};
template <>
inline constexpr std::tuple savedKeys<SideRestored>{Key{"side", &SideRestored::side}};
template <>
inline constexpr std::tuple savedKeys<OutcomeTaken>{Key{"who", &OutcomeTaken::who},
                                                    Key{"outcome", &OutcomeTaken::outcome}};
template <>
inline constexpr std::tuple savedKeys<FirstSideSet>{Key{"side", &FirstSideSet::side}};
template <>
inline constexpr std::tuple savedKeys<LastTurnSet>{Key{"turn", &LastTurnSet::turn}};
template <>
inline constexpr std::tuple savedKeys<ReminderAdded>{Key{"reminder", &ReminderAdded::reminder}};
template <>
inline constexpr std::tuple savedKeys<ReminderRemoved>{Key{"id", &ReminderRemoved::id}};
template <>
inline constexpr std::tuple<> savedKeys<SecretKept>{};
template <>
inline constexpr std::tuple<> savedKeys<SecretsShown>{};

template <>
inline constexpr std::tuple savedKeys<BodyFieldSet>{Key{"of", &BodyFieldSet::of}, Key{"rules", &BodyFieldSet::rules},
                                                    Key{"field", &BodyFieldSet::field},
                                                    Key{"value", &BodyFieldSet::value}};
template <>
inline constexpr std::tuple savedKeys<BodyTested>{Key{"of", &BodyTested::of}, Key{"rules", &BodyTested::rules},
                                                  Key{"test", &BodyTested::test}};
template <>
inline constexpr std::tuple savedKeys<TracksRestored>{Key{"tracks", &TracksRestored::tracks}};
template <>
inline constexpr std::tuple savedKeys<RulesDropped>{Key{"rules", &RulesDropped::rules}};
template <>
inline constexpr std::tuple savedKeys<TableKept>{Key{"kept", &TableKept::kept}};
template <>
inline constexpr std::tuple savedKeys<TableRemoved>{Key{"name", &TableRemoved::name}};
template <>
inline constexpr std::tuple savedKeys<TableConsulted>{
    Key{"name", &TableConsulted::name}, Key{"roll", &TableConsulted::roll}, Key{"secret", &TableConsulted::secret}};
template <>
inline constexpr std::tuple savedKeys<DeckShuffled>{Key{"name", &DeckShuffled::name}};
template <>
inline constexpr std::tuple savedKeys<TurnOrderSet>{Key{"order", &TurnOrderSet::order}, Key{"now", &TurnOrderSet::now}};
template <>
inline constexpr std::tuple savedKeys<InitiativeSettled>{Key{"sides", &InitiativeSettled::sides}};
template <>
inline constexpr std::tuple savedKeys<MoveDrawn>{Key{"draw", &MoveDrawn::draw}};
template <class T>
inline constexpr std::tuple savedKeys<ListChange<T>>{Key{"set", &ListChange<T>::set},
                                                     Key{"dropped", &ListChange<T>::dropped}};
template <>
inline constexpr std::tuple savedKeys<MapChanged>{sparseKey("sheet", &MapChanged::sheet),
                                                  sparseKey("calendar", &MapChanged::calendar),
                                                  sparseKey("war", &MapChanged::war),
                                                  sparseKey("places", &MapChanged::places),
                                                  sparseKey("roads", &MapChanged::roads),
                                                  sparseKey("forces", &MapChanged::forces),
                                                  sparseKey("sightings", &MapChanged::sightings)};
template <>
inline constexpr std::tuple savedKeys<MeetingJoined>{sparseKey("fought", &MeetingJoined::fought)};
template <>
inline constexpr std::tuple savedKeys<PassageSet>{Key{"passage", &PassageSet::passage}};

/// Raise a version when its event's meaning changes. That, or a new event, raises the file's format too.
template <class Struct>
struct EventType {
    std::string_view id;
    int version = 1;
};

inline constexpr std::tuple eventTypes{EventType<RulesAdopted>{"rules-adopted"},
                                       EventType<OptionSet>{"option-set"},
                                       EventType<PhraseKept>{"phrase-kept"},
                                       EventType<SideAdded>{"side-added"},
                                       EventType<SideRenamed>{"side-renamed"},
                                       EventType<SideRemoved>{"side-removed"},

                                       EventType<SideTested>{"side-tested"},
                                       EventType<SideMoves>{"side-moves"},
                                       EventType<CombatantAdded>{"combatant-added"},
                                       EventType<CombatantEdited>{"combatant-edited"},
                                       EventType<CombatantRemoved>{"combatant-removed"},
                                       EventType<FieldSet>{"field-set"},
                                       EventType<StatusDated>{"status-dated"},
                                       EventType<TurnInputSet>{"turn-input-set"},
                                       EventType<TestTaken>{"test-taken"},
                                       EventType<TurnBegun>{"turn-begun"},
                                       EventType<BattleBegun>{"battle-begun"},
                                       EventType<BattleDescribed>{"battle-described"},
                                       EventType<ServiceSet>{"service-set"},
                                       EventType<VariableDropped>{"variable-dropped"},
                                       EventType<StateRestored>{"state-restored"},
                                       EventType<CombatantRestored>{"combatant-restored"},
                                       EventType<SideRestored>{"side-restored"},
                                       EventType<OutcomeTaken>{"outcome-taken"},
                                       EventType<FirstSideSet>{"first-side-set"},
                                       EventType<LastTurnSet>{"last-turn-set"},
                                       EventType<ReminderAdded>{"reminder-added"},
                                       EventType<ReminderRemoved>{"reminder-removed"},
                                       EventType<SecretKept>{"secret-kept"},
                                       EventType<SecretsShown>{"secrets-shown"},
                                       EventType<BodyFieldSet>{"track-set"},
                                       EventType<BodyTested>{"body-tested"},
                                       EventType<TracksRestored>{"tracks-restored"},
                                       EventType<RulesDropped>{"rules-dropped"},
                                       EventType<TableKept>{"table-kept"},
                                       EventType<TableRemoved>{"table-removed"},
                                       EventType<TableConsulted>{"table-consulted"},
                                       EventType<DeckShuffled>{"deck-shuffled"},
                                       EventType<TurnOrderSet>{"turn-order-set"},
                                       EventType<InitiativeSettled>{"initiative-settled"},
                                       EventType<MoveDrawn>{"move-drawn"},
                                       EventType<RestOfStateRestored>{"rest-of-state-restored"},
                                       EventType<MoveEnded>{"move-ended"},
                                       EventType<InputCarried>{"input-carried"},
                                       EventType<StageSet>{"stage-set"},
                                       EventType<NextBattleDescribed>{"next-battle-described"},
                                       EventType<ObjectivesSet>{"objectives-set"},
                                       EventType<BriefSet>{"brief-set"},
                                       EventType<PlayerNamed>{"player-named"},
                                       EventType<ChitUsed>{"chit-used"},
                                       EventType<BattlefieldSet>{"battlefield-set"},
                                       EventType<CombatantPlaced>{"combatant-placed"},
                                       EventType<OrderSet>{"order-set"},
                                       EventType<MapChanged>{"map-changed"},
                                       EventType<MeetingJoined>{"meeting-joined"},
                                       EventType<PassageSet>{"passage-set"},
                                       EventType<GroupRenamed>{"group-renamed"}};
static_assert(std::tuple_size_v<decltype(eventTypes)> == std::variant_size_v<Event>);

} // namespace standfast
