// Package components holds everything that an entity can be made of: plain
// data, with no more behaviour than a one-line question.
//
// There are two sorts. A data component, such as [Trigger], [Hitscan] or
// [Chase], is a table of the same name in a mod. It never changes in play and
// is not saved, so a reloaded or patched mod reaches entities that already
// exist. A state component, such as [Position], [Weapon] or [Brain], is what
// the systems write and what a save holds.
//
// No component holds a pointer, slice, string, map or interface, because arche
// moves components as raw bytes that the collector does not see. Names become
// IDs (see [WeaponID]) and lists become arrays.
//
// The comments on data components are the modders' reference. Distances are in
// tiles, times in seconds, angles in radians and speeds per second.
package components
