package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ttyrant/app/save"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// levelsPage is the menu that starts a campaign at any level that the player has reached.
type levelsPage struct {
	pack     *content.Pack
	campaign *rules.Campaign
	options  game.Options
	start    func(game.Options)

	bests    []save.Best
	progress save.Progress
	// challenge tells which of a level's bests is for the level as it is now.
	challenge func(level, difficulty string) string
	// reached is how many of the numbered levels are open.
	reached    int
	difficulty int
	// items holds the levels' rows for each difficulty that has been shown, since a row may need its level compiled.
	items map[int][]ui.Item
}

func (t *title) openLevels(campaign *rules.Campaign, then func() error) {
	options, err := t.options(t.pack)
	if err != nil {
		t.notices.fail(err)
		return
	}
	options.Campaign = campaign.ID
	bests, bestsErr := t.host.Bests()
	progress, progressErr := t.host.Progress()
	t.notices.fail(errors.Join(bestsErr, progressErr))
	l := &levelsPage{
		pack: t.pack, campaign: campaign, options: options, bests: bests, progress: progress, items: map[int][]ui.Item{},
		start:      func(options game.Options) { t.notices.fail(followed(t.start(t.pack, options), then)) },
		challenge:  game.Challenges(t.pack, campaign.ID),
		difficulty: max(difficultyPlace(t.pack, options.Difficulty), 0),
	}
	l.findReached(t.host.Saves().List())
	t.menus.open(l.page).Select(1)
}

// findReached counts bests and saves too, which are all that an older release kept.
func (l *levelsPage) findReached(saves []save.Entry) {
	l.reached = 1
	for stage, id := range l.campaign.Levels {
		level := &l.pack.Rules.Levels[id]
		if slices.Contains(l.progress.Levels, level.ID) {
			l.reached = max(l.reached, stage+1)
		}
		if l.won(level) {
			l.reached = stage + 2
		}
	}
	for _, entry := range saves {
		if entry.Err == nil && entry.Campaign == l.campaign.ID && entry.Stage >= l.reached && isHonest(entry) {
			l.reached = entry.Stage + 1
		}
	}
}

// isHonest reads the whole save, as its summary does not tell of cheats.
func isHonest(entry save.Entry) bool {
	state, err := save.Read(entry.Path)
	return err == nil && !state.Run.Cheated
}

func (l *levelsPage) won(level *rules.Level) bool {
	return slices.ContainsFunc(l.bests, func(best save.Best) bool { return best.ID == level.ID && best.Time > 0 })
}

func (l *levelsPage) page() page {
	difficulties := l.pack.Rules.Difficulties[1:]
	difficulty := &difficulties[l.difficulty]
	if l.items[l.difficulty] == nil {
		l.items[l.difficulty] = l.levelItems(difficulty.ID)
	}
	chooser := ui.Item{Label: "Difficulty", Value: difficulty.Name, Help: difficulty.About, Adjust: func(step int) {
		l.difficulty = (l.difficulty + step + len(difficulties)) % len(difficulties)
	}}
	return page{Title: l.campaign.Name, Width: 78, Items: append([]ui.Item{chooser}, l.items[l.difficulty]...)}
}

func (l *levelsPage) levelItems(difficulty string) (items []ui.Item) {
	for stage, id := range l.campaign.Levels {
		number := fmt.Sprintf("%2d  ", stage+1)
		if stage < l.reached {
			items = append(items, l.levelItem(number, id, difficulty))
		} else {
			items = append(items, ui.Item{Label: number + "· · ·", Faint: true, Help: "It opens when you reach it without cheats."})
		}
	}
	for _, id := range l.campaign.SecretLevels {
		if level := &l.pack.Rules.Levels[id]; slices.Contains(l.progress.Levels, level.ID) || l.won(level) {
			items = append(items, l.levelItem(" ◆  ", id, difficulty))
		}
	}
	items[0].Apart = true
	return items
}

func (l *levelsPage) levelItem(number string, id c.LevelID, difficulty string) ui.Item {
	level, options := &l.pack.Rules.Levels[id], l.options
	options.Level, options.Difficulty = level.ID, difficulty
	item := ui.Item{Label: number + level.Name, Help: level.About, Badges: medalBadges(nil), Choose: func() { l.start(options) }}
	challenge := sync.OnceValue(func() string { return l.challenge(level.ID, difficulty) })
	earlier := ""
	for _, best := range l.bests {
		switch {
		case best.ID != level.ID || best.Difficulty != difficulty || best.Time == 0:
		case best.Earlier:
			earlier = fmt.Sprintf("Your best on the earlier map: %s, rank %s.", game.ClockTime(best.Time), best.Rank)
		case best.Challenge == "" || best.Challenge == challenge():
			item.Value, item.Badges = game.ClockTime(best.Time)+"  "+best.Rank, medalBadges(best.Medals)
		}
	}
	item.Help = strings.TrimSpace(item.Help + "\n" + earlier)
	return item
}
