package content

import (
	"cmp"
	"slices"
	"strconv"

	"ttyrant/components"
	"ttyrant/content/level"
	"ttyrant/internal/command"
	"ttyrant/internal/memo"
	"ttyrant/internal/parallel"
	"ttyrant/internal/tomltree"
	"ttyrant/world/grid"
)

// levelWork is what checking one level counts toward maxWork.
const levelWork = 2000

type levelCache = memo.Weak[levelKey, grid.Level]

// levelKey is all that a compiled level depends on.
type levelKey struct {
	id    components.LevelID
	seed  uint64
	round int
}

// Level is [level.Compile], but all the games that are in a level at once get the same one, and must not change it.
func (p *Pack) Level(id components.LevelID, seed uint64, round int) (*grid.Level, error) {
	if p.Rules.Levels[id].Generate == nil {
		seed = 0
	}
	return p.levels.Get(levelKey{id, seed, round}, func() (*grid.Level, error) { return level.Compile(p.Rules, id, seed, round) })
}

// checkLevels compiles and walks each level that a mod wrote or could have broken.
func (l *loader) checkLevels() {
	l.checkLevelIDs()
	themes := l.tables["theme"].entries
	// A changed key, obstacle, legend or monster can make a built-in level unwinnable.
	rebuilt := len(l.alteredBuiltIn("theme"))+len(l.alteredBuiltIn("pickup"))+len(l.alteredBuiltIn("prop")) > 0
	remade := l.alteredBuiltIn("monster")
	disturbed := rebuilt || len(remade) > 0
	var doubted []*entry
	for _, e := range l.tables["level"].entries {
		for name, value := range l.pack.Rules.Levels[e.index].Masks {
			if err := command.CheckOwnMask(name, value); err != nil {
				l.errors.at(placeOf(level.Problem{Key: []string{"masks", name}}, e.node), "%v", err)
			}
		}
		theme := int(cmp.Or(l.pack.Rules.Levels[e.index].Theme, 1)) - 1
		if e.trusted && !disturbed || e.faulty || theme < len(themes) && themes[theme].faulty {
			continue
		}
		l.work += levelWork
		if l.work > maxWork {
			l.errors.at(e.node.KeyAt, "there are too many levels to check: the limit is %d", maxWork/levelWork)
			return
		}
		doubted = append(doubted, e)
	}
	survey := level.NewSurvey(l.pack.Rules)
	check := func(e *entry) level.Problems {
		id := components.LevelID(e.index)
		switch {
		case !e.trusted:
			return survey.Check(id)
		case rebuilt || level.MayMeet(l.pack.Rules, id, func(m components.MonsterID) bool { return remade[int(m)] }):
			return survey.Recheck(id)
		}
		return nil
	}
	for i, problems := range parallel.Map(doubted, check) {
		e := doubted[i]
		for _, problem := range problems {
			switch place := placeOf(problem, e.node); {
			// A mod may remake a monster for levels of its own, and still load.
			case problem.Severity == level.Fatal && (rebuilt || !e.trusted):
				l.errors.at(place, "%s", problem.Message)
			case problem.Severity <= level.Unwinnable:
				l.unwinnable.at(place, "%s", problem.Message)
			case problem.Severity == level.Doubtful || !e.trusted:
				l.warnings.at(place, "%s", problem.Message)
			}
		}
	}
}

// checkLevelIDs reports each level without a map whose id looks like a slip for one that has a map.
func (l *loader) checkLevelIDs() {
	t := l.tables["level"]
	var mapped []string
	var mapless []*entry
	for _, e := range t.entries {
		if source := &l.pack.Rules.Levels[e.index]; source.Map != "" || source.Generate != nil {
			mapped = append(mapped, e.id)
		} else if !e.faulty {
			mapless = append(mapless, e)
		}
	}
	for _, e := range mapless {
		if meant := t.byID[l.nearest("level with a map", e.id, mapped)]; meant != nil {
			l.errors.at(e.node.KeyAt, "%v has no map; did you mean level.%s?", e, meant.id)
			e.faulty, meant.faulty = true, true // the other lacks what was written here
		}
	}
}

// checkCampaigns sees that each secret level is one, and has a way in.
func (l *loader) checkCampaigns() {
	r := l.pack.Rules
	for _, e := range l.tables["campaign"].entries {
		if e.trusted || e.faulty {
			continue
		}
		campaign := &r.Campaigns[e.index]
		for i, id := range campaign.SecretLevels {
			switch place := e.node.Get("secret_levels").Items[i].At; {
			case slices.Contains(campaign.Levels, id):
				l.errors.at(place, "%s is in levels too: a secret level has no number", r.Levels[id].ID)
			case level.SecretStage(r, campaign, id) < 0:
				l.warnings.at(place, "no level of the campaign has a symbol with exit_to = %q", r.Levels[id].ID)
			}
		}
	}
}

// alteredBuiltIn returns the IDs of a table's built-in entries that a mod changes.
func (l *loader) alteredBuiltIn(table string) map[int]bool {
	altered := map[int]bool{}
	for _, e := range l.tables[table].entries {
		if !e.trusted && l.sources[e.definitions[0].source].trusted {
			altered[e.index] = true
		}
	}
	return altered
}

// placeOf finds a level's problem in its file, as nearly as the data allows.
func placeOf(problem level.Problem, node *tomltree.Node) tomltree.Place {
	for _, key := range problem.Key {
		next := node.Get(key)
		if i, err := strconv.Atoi(key); err == nil && node.Kind == tomltree.List && i >= 0 && i < len(node.Items) {
			next = node.Items[i]
		}
		if next == nil {
			return node.KeyAt
		}
		node = next
	}
	if problem.Line > 0 && node.Kind == tomltree.String {
		return node.Within(problem.Line, problem.Column)
	}
	return node.KeyAt
}

// anyIncomplete reports whether a value, or any inside it, lost a key or an item to a reported mistake.
func anyIncomplete(n *tomltree.Node) bool {
	return n.Incomplete || slices.ContainsFunc(n.Items, anyIncomplete)
}
