// A Godot project that has the add-on.
import { Folder, fromBuild } from '../../bindings/folder.js';

export const GODOT = fromBuild('godot/godot');

export function newProject(...files) {
  const project = new Folder('tests/clients/godot/project.godot', ...files).unpack('-godot.zip');
  Object.assign(project.environment, { HOME: project.at('.home'), FOLDER: project.path });
  return project;
}

// As opening it in the editor does: finds the classes, and imports the images. A headless Godot that
// has to find an extension for itself, any extension, may crash as it quits (its issue 111048).
export function openProject(project) {
  project.write('.godot/extension_list.cfg', 'res://addons/tubeteika/tubeteika.gdextension\n');
  project.run(`'${GODOT}' --headless --import`);
  return project;
}
