package game

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/internal/command"
	"ttyrant/world/rules"
)

// Options say how a run begins.
type Options struct {
	// Campaign is by default the last one that a mod brings, or else the base game's.
	Campaign string
	// Level is a name, or a number in the campaign; by default its first.
	Level      string
	Difficulty string
	Seed       uint64
	// Daily is the date of a daily run; see [DailyOptions].
	Daily string `json:",omitempty"`

	// Mode is Coop or Deathmatch for a game that others can join. More than one seat, or any arena, implies it.
	Mode string `json:",omitempty"`
	// Players is the number of people at the start, and Bots that of the pilots beside them. Without a Mode there is at least one person.
	Players, Bots int `json:",omitempty"`
	// Teams splits a deathmatch in two. FragLimit and TimeLimit replace those of its data, unless they are 0.
	Teams     bool    `json:",omitempty"`
	FragLimit int32   `json:",omitempty"`
	TimeLimit c.Ticks `json:",omitempty"`

	God, Armory, FullMap, Bot bool
	// Autopilot is who plays while Bot is set. It is not saved.
	Autopilot Autopilot `json:"-"`
}

// ModCampaign returns the first campaign of the last mod that has one, or "".
func ModCampaign(pack *content.Pack) string {
	for mod := range slices.Backward(pack.Mods) {
		if campaigns := pack.Defines(mod, "campaign"); len(campaigns) > 0 {
			return campaigns[0]
		}
	}
	return ""
}

// plan works out where a run starts.
func plan(pack *content.Pack, options Options) (r run, err error) {
	const usualTier = 2
	content := pack.Rules
	usual := slices.IndexFunc(content.Difficulties, func(d rules.Difficulty) bool { return d.Tier == usualTier })
	difficulty := cmp.Or(options.Difficulty, content.Difficulties[max(usual, 1)].ID)
	if r.Difficulty, err = Find[c.DifficultyID](content, "difficulty", difficulty); err != nil {
		return r, err
	}
	if options.Mode == Deathmatch {
		options.Campaign = cmp.Or(options.Campaign, Deathmatch)
	}
	campaign := cmp.Or(options.Campaign, ModCampaign(pack), content.Campaigns[1].ID)
	if r.Campaign, err = Find[c.CampaignID](content, "campaign", campaign); err != nil {
		return r, err
	}
	if err = r.locate(content, cmp.Or(options.Level, "1")); err != nil {
		return r, err
	}
	options.Campaign, options.Difficulty = content.Campaigns[r.Campaign].ID, content.Difficulties[r.Difficulty].ID
	if err = r.planSeats(content, &options); err != nil {
		return r, err
	}
	r.Options, r.Cheated = options, options.God || options.Armory || options.FullMap || options.Bot
	return r, nil
}

// locate finds a level by number in the run's campaign, or by name in any campaign or none.
func (r *run) locate(content *rules.Rules, word string) (err error) {
	const mostRounds = 1000
	campaign := &content.Campaigns[r.Campaign]
	if number, err := strconv.Atoi(word); err == nil {
		last := len(campaign.Levels)
		if campaign.Repeat {
			last *= mostRounds
		}
		if number < 1 || number > last {
			return fmt.Errorf("unknown level %d: the campaign has levels 1 to %d", number, last)
		}
		r.Stage, r.Level = number-1, campaign.Levels[(number-1)%len(campaign.Levels)]
		return nil
	}
	if r.Level, err = Find[c.LevelID](content, "level", word); err != nil {
		return err
	}
	holds := func(campaign rules.Campaign) bool {
		return slices.Contains(campaign.Levels, r.Level) || slices.Contains(campaign.SecretLevels, r.Level)
	}
	if !holds(*campaign) {
		r.Campaign = c.CampaignID(max(slices.IndexFunc(content.Campaigns, holds), 0))
	}
	campaign = &content.Campaigns[r.Campaign]
	r.Stage = slices.Index(campaign.Levels, r.Level)
	if r.Stage < 0 {
		r.Stage = max(level.SecretStage(content, campaign, r.Level), 0)
	}
	return nil
}

// Find returns the ID that has a name, or an error that suggests the nearest.
func Find[ID ~uint16](content *rules.Rules, what, name string) (ID, error) {
	if id, ok := rules.Find[ID](content, name); ok {
		return id, nil
	}
	return 0, command.Unknown(what, name, names[ID](content))
}

func names[ID ~uint16](content *rules.Rules) []string {
	return content.Names(reflect.TypeFor[ID]())[1:]
}

// Check returns what is wrong with starting a run with these options.
func (o Options) Check(pack *content.Pack) error {
	_, err := plan(pack, o)
	return err
}
