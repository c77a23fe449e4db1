//go:build integration

package main

import (
	"strings"
	"testing"
)

// These need only Go, but play for hours of the game's time.

func TestBeginnersWinLevelOneNineTimesInTen(t *testing.T) {
	t.Parallel()
	s := usual()
	s.seeds = 10
	if byMouse, byKeys := wins(s, novice, "1"), wins(s, keyboard, "1"); min(byMouse, byKeys) < 9 {
		t.Errorf("of 10, the novice wins %d and the keyboard pilot %d", byMouse, byKeys)
	}
}

func TestTheKeyboardPilotFinishesTheCampaign(t *testing.T) {
	t.Parallel()
	s := usual()
	s.deaths = 30
	wantCampaignFinished(t, s, keyboard)
}

func TestTheExpertWinsAThirdOfNightmare(t *testing.T) {
	t.Parallel()
	s := usual()
	s.difficulty, s.seeds = "nightmare", 3
	if won := wins(s, expert, strings.Split(campaignLevels, ",")...); won < 10 {
		t.Errorf("it wins %d of 30", won)
	}
}
