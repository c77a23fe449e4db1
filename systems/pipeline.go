package systems

import "ttyrant/ecs"

// pipeline is one tick, in order. Spawns and despawns take effect between stages.
func pipeline(w *World) []ecs.Stage {
	return []ecs.Stage{
		// Players decide.
		{Name: "input", System: input{w}},
		{Name: "assist", System: assist{w}},
		{Name: "stamina", System: stamina{w}},
		{Name: "walking", System: walking{w}},
		{Name: "selection", System: selection{w}},

		// Monsters decide.
		{Name: "sense", System: newSense(w)},
		{Name: "steer", System: steer{w}},
		{Name: "attack", System: newAttack(w)},

		// Bodies move, and meet the level.
		{Name: "movement", System: newMovement(w)},
		{Name: "blocking", System: blocking{w}},
		{Name: "floor", System: floor{w}},
		{Name: "use", System: use{w}},
		{Name: "doors", System: doors{w}},

		// Bodies in lanes choose their turns, move, and run into each other.
		{Name: "pursue", System: newPursue(w)},
		{Name: "scatter", System: newScatter(w)},
		{Name: "pen", System: newPen(w)},
		{Name: "junction", System: junction{w}},
		{Name: "lane", System: newLane(w)},
		{Name: "wrap", System: newWrap(w)},
		{Name: "meet", System: meet{w}},
		{Name: "catch", System: catch{w}},

		// Weapons fire.
		{Name: "reload", System: newReload(w)},
		{Name: "heat", System: newHeat(w)},
		{Name: "shooting", System: newShooting(w)},
		{Name: "launch", System: launch{w}},
		{Name: "noise", System: newNoise(w)},

		// Shots find their marks, and queue hits.
		{Name: "hitscan", System: newHitscan(w)},
		{Name: "cone", System: newCone(w)},
		{Name: "homing", System: newHoming(w)},
		{Name: "projectiles", System: newProjectiles(w)},
		{Name: "rush", System: newRush(w)},
		{Name: "fuses", System: newFuses(w)},
		{Name: "touch", System: newTouch(w)},
		{Name: "burn", System: burn{w}},
		{Name: "pain", System: pain{w}},
		{Name: "strikes", System: newStrikes(w)},
		{Name: "splash", System: newSplash(w)},

		// Hits become wounds, and wounds deaths.
		{Name: "damage", System: damage{w}},
		{Name: "knockback", System: newKnockback(w)},
		{Name: "grudge", System: grudge{w}},
		{Name: "score", System: score{w}},
		{Name: "death", System: newDeath(w)},
		{Name: "hitstop", System: hitStop{w}},
		{Name: "loot", System: loot{w}},
		{Name: "pickups", System: &pickups{World: w}},
		{Name: "status", System: newStatus(w)},

		// A round keeps its score and takes its course.
		{Name: "points", System: points{w}},
		{Name: "flee", System: newFlee(w)},
		{Name: "round", System: round{w}},
		{Name: "bonus", System: bonus{w}},
		{Name: "lives", System: lives{w}},

		// What all that sets off.
		{Name: "raise", System: newRaise(w)},
		{Name: "summon", System: newSummon(w)},
		{Name: "signals", System: newSignals(w)},
		{Name: "respawn", System: respawn{w}},
		{Name: "waves", System: waves{w}},
		{Name: "feedback", System: feedback{w}},
		{Name: "effects", System: newEffects(w)},
		{Name: "mapping", System: mapping{w}},
		{Name: "emit", System: emit{w}},
		{Name: "timers", System: newTimers(w)},
		{Name: "index", System: newIndex(w)},

		// A frame is drawn, if one was asked for.
		{Name: "render", System: newRender(w)},
	}
}

// The stages that also run outside a whole tick.
var (
	duringHitStop = []string{"input"}
	afterCommand  = []string{"damage", "score", "death", "status", "points", "flee", "lives", "signals", "feedback", "mapping", "index"}
)
