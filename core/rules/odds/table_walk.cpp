#include "rules/odds/table_walk.h"

#include <algorithm>
#include <map>

namespace standfast {

namespace {

/// Then it is quicker to go through its faces than to summarise it.
bool isSmall(const Table& table, const Scope& scope) {
    constexpr std::int64_t most = 250;
    std::int64_t handfuls = table.staged ? maxNumber : 1;
    for (auto pool = table.pools.begin(); pool != table.pools.end() && handfuls <= most; ++pool) {
        handfuls *= handfulsOf(diceFor(*pool, scope));
    }
    return table.pools.empty() || handfuls <= most;
}

class TableWalker {
public:
    TableWalker(const Table& table, const Scope& scope, Effort& effort, const ThrowVisitor& visit)
        : summary_(isSmall(table, scope) ? std::nullopt : std::optional(summaryOf(table, scope))),
          table_(summary_ ? &summary_->table : &table), scope_(scope), earlier_(scope.amounts), effort_(&effort),
          visit_(&visit), faces_(summary_ ? summary_->lastRead.size() : table.pools.size()) {
        scope_.faces = &faces_;
    }

    void walk() {
        if (const auto die = lonePlainDie()) {
            walkFacesOf(*die);
            return;
        }
        States states{{faces_, 1}};
        for (std::size_t stage = 0; stage < table_->pools.size(); ++stage) {
            states = throughStage(stage, states);
        }
        if (table_->pools.empty()) {
            effort_->spend(1, effortOfOneThrow(*table_, 0));
            conclude(1, 1);
        }
    }

private:
    using States = std::map<Faces, mpz_class>;

    [[nodiscard]] const std::vector<Reading>* readingsOf(std::size_t stage) const {
        return summary_ && summary_->readings[stage] ? &*summary_->readings[stage] : nullptr;
    }

    /// The table's one die, where only its face is read. That needs no counting, and may have hundreds of faces.
    [[nodiscard]] std::optional<Die> lonePlainDie() const {
        const auto* readings = table_->pools.size() == 1 ? readingsOf(0) : nullptr;
        const bool byFace = summary_ ? readings != nullptr && readings->size() == 1 && readings->front().op == Op::Pool
                                     : table_->pools.size() == 1;
        const PoolOfDice pool = byFace ? diceFor(table_->pools.front(), scope_) : PoolOfDice{.count = 0};
        return pool == PoolOfDice{.die = {.sides = pool.die.sides}, .count = 1} ? std::optional(pool.die)
                                                                                : std::nullopt;
    }

    void walkFacesOf(const Die& die) {
        effort_->spend(die.sides, 1 + effortOfOneThrow(*table_, 1));
        const mpz_class one = 1;
        PoolRoll& roll = faces_.front();
        roll.faces.resize(1);
        for (int index = 0; index < die.sides; ++index) {
            roll.value = roll.faces.front() = die.faceAt(index);
            conclude(one, one);
        }
    }

    /// For each state in turn, the throws of its dice. States with the same dice share them.
    std::vector<const Throws*> throwsFor(std::size_t stage, const States& states) {
        known_.clear();
        ThrowsByReadings counter(readingsOf(stage) != nullptr ? *readingsOf(stage) : std::vector<Reading>());
        std::vector<const Throws*> found;
        for (const auto& state : states) {
            effort_->spend(1, 1 + std::ssize(known_));
            faces_ = state.first;
            const PoolOfDice pool = diceFor(table_->pools[stage], scope_);
            auto known = std::ranges::find_if(known_, [&](const auto& each) { return each.first == pool; });
            found.push_back(known != known_.end()
                                ? &known->second
                                : &known_
                                       .emplace_back(pool, readingsOf(stage) != nullptr ? counter.of(pool, *effort_)
                                                                                        : throwsByFaces(pool, *effort_))
                                       .second);
        }
        return found;
    }

    States throughStage(std::size_t stage, const States& states) {
        const bool last = stage + 1 == table_->pools.size();
        const std::vector<const Throws*> throws = throwsFor(stage, states);
        mpz_class common = 1;
        for (const auto& each : known_) {
            common = lcm(common, each.second.all);
        }
        constexpr int effortOfState = 30;
        auto own = throws.begin();
        for (const auto& state : states) { // All of it first, so that it gives up before it begins.
            std::int64_t dice = std::ssize((*own)->each.front().roll.faces);
            for (const PoolRoll& roll : state.first) {
                dice += std::ssize(roll.faces);
            }
            effort_->spend(std::ssize((*own++)->each), last ? effortOfOneThrow(*table_, dice) : effortOfState + dice);
        }
        States next;
        own = throws.begin();
        for (const auto& [faces, ways] : states) {
            const mpz_class scaled = ways * (common / (*own)->all);
            faces_ = faces;
            for (const Throws::Throw& thrown : (*own++)->each) {
                place(stage, thrown);
                if (last) {
                    conclude(scaled, thrown.ways);
                } else {
                    mpz_addmul(next[stillRead(stage)].get_mpz_t(), scaled.get_mpz_t(), thrown.ways.get_mpz_t());
                }
            }
        }
        return next;
    }

    void place(std::size_t stage, const Throws::Throw& thrown) {
        const auto* readings = readingsOf(stage);
        if (readings == nullptr) {
            faces_[stage] = thrown.roll;
            return;
        }
        for (std::size_t index = 0; index < readings->size(); ++index) {
            faces_[(*readings)[index].slot].value = thrown.readings.at(index);
        }
    }

    [[nodiscard]] Faces stillRead(std::size_t stage) const {
        Faces faces = faces_;
        for (std::size_t slot = 0; summary_ && slot < faces.size(); ++slot) {
            if (summary_->lastRead[slot] <= stage) {
                faces[slot] = {};
            }
        }
        return faces;
    }

    void conclude(const mpz_class& a, const mpz_class& b) {
        amounts_ = *earlier_;
        const Row& row = rowFor(*table_, scope_, amounts_);
        (*visit_)(&row - table_->rows.data(), amounts_, faces_.empty() ? 0 : faces_.front().value, a, b);
    }

    std::optional<TableSummary> summary_;
    const Table* table_;
    Scope scope_;
    const Amounts* earlier_;
    Effort* effort_;
    const ThrowVisitor* visit_;
    Faces faces_;
    Amounts amounts_;
    std::deque<std::pair<PoolOfDice, Throws>> known_;
};

} // namespace

std::int64_t effortOfOneThrow(const Table& table, std::int64_t dice) {
    const auto sizeOf = [](const Expression& expression) { return expression ? expression->size : 0; };
    std::int64_t parts = sizeOf(table.score) + sizeOf(table.against);
    for (const Row& row : table.rows) {
        parts += sizeOf(row.when) + sizeOf(row.band.when);
    }
    for (const AmountRule& amount : table.amounts) {
        parts += sizeOf(amount.is);
    }
    constexpr int forEachThrow = 9;
    constexpr int forEachDie = 3;
    return forEachThrow + (forEachDie * dice) + (parts * (1 + (dice / 10)));
}

void walkTable(const Table& table, const Scope& scope, Effort& effort, const ThrowVisitor& visit) {
    TableWalker(table, scope, effort, visit).walk();
}

} // namespace standfast
