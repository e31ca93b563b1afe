<?php
// The accounts and the one project that the cases start from.

require __DIR__ . '/kanboard/app/common.php';

$users = $container['userModel'];
$users->update(['id' => 1, 'password' => getenv('PASSWORD')]);
$project = $container['projectModel']->create(['name' => 'Workshop'], 1, true);
$container['projectModel']->create(['name' => 'Showroom', 'identifier' => 'SHOW'], 1, true);

foreach (['newcomer' => 'en_US', 'forgetful' => 'en_US', 'helper' => 'en_US', 'german' => 'de_DE'] as $name => $language) {
    $user = $users->create(['username' => $name, 'password' => getenv('PASSWORD'), 'language' => $language]);
    $container['projectUserRoleModel']->addUser($project, $user, $name === 'german' ? 'project-manager' : 'project-member');
}

foreach (['Oil the lathe', 'Sort the screws', 'Paint the door', 'Scrap the old bench', 'Sharpen the saws'] as $title) {
    $container['taskCreationModel']->create(['project_id' => $project, 'title' => $title, 'creator_id' => 1]);
}

$container['tagModel']->create($project, 'urgent');
