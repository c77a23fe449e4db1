package level

import (
	"cmp"
	"fmt"
	"slices"

	c "ttyrant/components"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Check lists what is wrong with a level: whatever stops it compiling, or else
// whatever makes it unwinnable or unfair on any difficulty. A generated level
// is checked on one seed.
func Check(r *rules.Rules, id c.LevelID) Problems { return NewSurvey(r).Check(id) }

// Check is the function [Check], for one of many levels.
func (s *Survey) Check(id c.LevelID) Problems { return s.compile(id, 1, 0).checked(id) }

// Recheck is Check for a level whose map is known to be good, after a change to what is in it. It does not look for pits, which takes longest.
func (s *Survey) Recheck(id c.LevelID) Problems {
	b := s.compile(id, 1, 0)
	b.pitless = true
	return b.checked(id)
}

// CheckSeed is [Check] for one seed and round of a generated level.
func CheckSeed(r *rules.Rules, id c.LevelID, seed uint64, round int) Problems {
	return NewSurvey(r).compile(id, seed, round).checked(id)
}

func (b *build) checked(id c.LevelID) Problems {
	if len(b.problems) == 0 {
		b.check(id)
	}
	if b.source.Generate != nil {
		for i, p := range b.problems {
			if p.Key[0] != "generate" {
				b.problems[i] = Problem{Key: []string{"generate"}, Message: p.Message, Severity: p.Severity}
			}
		}
	}
	return b.problems
}

// MayMeet reports whether a level may hold any of some monsters: placed, in its waves, or summoned by anything.
// It is much quicker than [Check], which has nothing new to find in a level if only other monsters have changed.
func MayMeet(r *rules.Rules, id c.LevelID, among func(c.MonsterID) bool) bool {
	for monster := range r.Summonable() {
		if among(monster) {
			return true
		}
	}
	source := &r.Levels[id]
	if source.Waves != nil && slices.ContainsFunc(source.Waves.Monsters, among) {
		return true
	}
	if source.Generate != nil {
		return slices.ContainsFunc(source.Generate.Monsters, func(recruit rules.Recruit) bool { return among(recruit.Monster) })
	}
	var problems Problems
	plan := readPlan(source, readLegend(themeOf(r, source).Legend, source.Legend, &problems), &problems)
	return len(problems) > 0 || len(plan.find(func(m *rules.Mark) bool { return among(m.Monster) })) > 0
}

// check walks the level from each entrance, on each difficulty. It is refused only if none of those can be won.
func (b *build) check(id c.LevelID) {
	var byEntrance []findings
	var winnable bool
	for _, way := range b.entrances(id) {
		var byDifficulty []findings
		for i := 1; i < len(b.rules.Difficulties); i++ {
			difficulty := &b.rules.Difficulties[i]
			problems := b.judge(difficulty, way.kit)
			winnable = winnable || !problems.has(Unwinnable) || newWalk(b, difficulty, way.kit, soaring).run().won()
			byDifficulty = append(byDifficulty, findings{"on " + difficulty.ID, problems})
		}
		byEntrance = append(byEntrance, findings{way.who, combine(byDifficulty)})
	}
	arrivalWins := slices.ContainsFunc(byEntrance[1:], func(f findings) bool { return !f.problems.has(Unwinnable) })
	switch {
	case !winnable:
		for _, f := range byEntrance {
			f.problems.regrade(Unwinnable, Fatal)
		}
	case arrivalWins:
		// A level may rightly count on a weapon from the one before.
		byEntrance[0].problems.regrade(Unwinnable, Doubtful)
	}
	b.problems = combine(byEntrance)
}

// judge finds the problems that one player meets on one difficulty.
func (b *build) judge(difficulty *rules.Difficulty, kit []grid.Kind) Problems {
	w := newWalk(b, difficulty, kit, cautious).run()
	found := w.checkWay()
	if len(found) == 0 {
		unfair := slices.Concat(w.checkSignals(), w.checkStory(), w.checkExits(), w.checkAmmo(), w.checkBonus(), w.checkStart(), b.checkLayer(), b.checkShutDoors())
		return slices.Concat(w.checkKeys(), w.checkPits().graded(Doubtful), unfair.graded(Unfair))
	}

	best := newWalk(b, difficulty, kit, hopeful).run()
	if tooMany := best.checkKeys(); len(tooMany) > 0 {
		return tooMany
	}
	certain := best.checkWay()
	if !best.won() && !b.source.NoExit {
		return slices.Concat(certain.graded(Unwinnable), w.checkStart().graded(Unfair))
	}
	for i, p := range found {
		if !slices.ContainsFunc(certain, p.equal) {
			found[i].Message = "it seems that " + p.Message
		}
	}
	return slices.Concat(slices.Concat(found, w.checkFights(), w.checkPits()).graded(Doubtful), w.checkStart().graded(Unfair))
}

// findings are the problems of one way to play a level.
type findings struct {
	when     string
	problems Problems
}

// combine keeps one problem for each place, worst first. One that only some ways to play have names the first of them.
func combine(all []findings) Problems {
	var combined Problems
	for _, f := range all {
		for _, p := range f.problems {
			if slices.ContainsFunc(combined, p.samePlace) {
				continue
			}
			if slices.ContainsFunc(all, func(other findings) bool { return !slices.ContainsFunc(other.problems, p.equal) }) {
				p.Message = f.when + ", " + p.Message
			}
			combined = append(combined, p)
		}
	}
	slices.SortStableFunc(combined, func(p, q Problem) int { return cmp.Compare(p.Severity, q.Severity) })
	return combined[:min(len(combined), mostProblems)]
}

func (w *walk) checkKeys() (found Problems) {
	if w.tooManyKeys {
		found.add(keyProblem(fmt.Sprintf("a level may have at most %d different keys", c.MostKeys), "map"))
	}
	return found
}

// checkWay lists the doors that stayed shut, and what kept the walk from winning.
func (w *walk) checkWay() Problems { return slices.Concat(w.checkDoors(), w.checkExit()) }

func (w *walk) checkDoors() (found Problems) {
	for _, tile := range w.reached.shut {
		door := w.doors[tile]
		switch key := &w.rules.Pickups[door.Lock]; {
		case door.Latch() == grid.SignalLatch && !w.signalled(door):
			found.add(w.problem(tile, "this door waits for the signal %q, which nothing before it sends", w.rules.Words[door.OnSignal]))
		case door.Latch() != grid.KeyLatch || w.keys.Has(door.Lock):
		case key.Key == nil:
			found.add(w.problem(tile, "this door needs %s, which is not a key: give that pickup `key = {}`", key.ID))
		default:
			found.add(w.problem(tile, "this door needs %s, which cannot be reached before it", key.ID))
		}
	}
	return found
}

func (w *walk) checkExit() (found Problems) {
	if w.won() {
		return nil
	}
	for _, t := range w.pelletsLeft() {
		found.add(w.problem(w.tileOf(t), "this %s cannot be reached from the start, so the level cannot be won", w.rules.Pickups[t.Pickup].ID))
	}
	exits := w.find(func(m *rules.Mark) bool { return m.Exit })
	switch exitOn := w.level.ExitOn; {
	case len(found) > 0, w.source.NoExit:
	case len(exits) > 0:
		found.add(w.whereTheWayEnds(exits))
	case exitOn != 0:
		found.add(keyProblem(fmt.Sprintf("nothing that can be reached sends %q", w.rules.Words[exitOn]), "exit_on"))
	default:
		found.add(keyProblem("the map has no exit: draw an X, or set `exit_on` or `no_exit`", "map"))
	}
	return found
}

// whereTheWayEnds points at the reached tile from which the fewest steps would lead to an exit, and says what stops the next.
func (w *walk) whereTheWayEnds(exits []int) Problem {
	const unreachable = "the exit cannot be reached from the start"
	order, _ := w.flood(exits, func(m *rules.Mark) bool { return !solid(m) })
	for _, next := range order {
		for _, step := range w.steps() {
			if end := next + step; w.reached.has[end] {
				p := w.problem(end, "%s: the way ends here, at %s", unreachable, w.obstacle(end, next))
				p.aboutExit = true
				return p
			}
		}
	}
	return w.problem(exits[0], "%s: it is walled off", unreachable)
}

// obstacle says what keeps the player from a step between two tiles.
func (w *walk) obstacle(from, to int) string {
	flying := grid.GaitOf(&w.player().Body)
	flying.Flies = true
	switch {
	case w.doors[to] != nil && !w.canEnter(to):
		return "a door that stays shut"
	case tileAt(w.level, to).Shape == grid.Grate:
		return "a grate"
	case w.blocked[to]:
		return "a prop that fills the next tile"
	case w.crosses(from, to):
		return "a tile that this player cannot enter"
	case tileAt(w.level, from).Teleport != 0:
		return "a teleporter"
	case !w.terrain.Crosses(from, to, flying):
		return "a gap too low or narrow to pass"
	case tileAt(w.level, from).Mover != 0:
		return "a mover that does not rise to the next floor"
	}
	return "a step too high to climb"
}

// checkFights points at what may have stopped a cautious walk: the bodies that it came near and could not kill.
func (w *walk) checkFights() (found Problems) {
	for _, t := range w.waiting {
		monster, prop := &w.rules.Monsters[t.Monster], &w.rules.Props[t.Prop]
		mortal := t.Monster != 0 || prop.Health != nil
		if mortal && w.present(t) && w.exposed.has[w.tileOf(t)] && !w.canKill(t, cmp.Or(monster.Resist, prop.Resist)) {
			found.add(w.problem(w.tileOf(t), "it seems that no weapon at hand can reach and hurt this %s", cmp.Or(monster.ID, prop.ID)))
		}
	}
	return found
}
