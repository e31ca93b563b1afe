<?php
// Installs the site, with accounts, posts and tags. The cases name the posts by their ids.

define('WP_INSTALLING', true);
require __DIR__ . '/wordpress/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$password = getenv('PASSWORD');
wp_install('Harbour notes', 'admin', 'admin@example.test', false, '', $password);
update_option('show_avatars', 0);
update_option('permalink_structure', '');

$accounts = [
    ['user_login' => 'editor', 'role' => 'editor'],
    ['user_login' => 'verwalter', 'role' => 'administrator', 'locale' => 'de_DE'],
];
foreach ($accounts as $account) {
    wp_insert_user($account + ['user_pass' => $password, 'user_email' => "{$account['user_login']}@example.test"]);
}

$titles = [
    101 => 'Spring tides',
    102 => 'Old ferry times',
    103 => 'Mooring fees',
    104 => 'Lighthouse tours',
    105 => 'Winter storage',
    106 => 'Regatta results',
    107 => 'Dredging works',
    108 => 'Slipway rules',
];
foreach ($titles as $id => $title) {
    wp_insert_post([
        'import_id' => $id,
        'post_title' => $title,
        'post_content' => '<!-- wp:paragraph --><p>Details follow.</p><!-- /wp:paragraph -->',
        'post_status' => 'publish',
        'post_author' => 1,
    ]);
}

foreach (['boote', 'weather', 'outdated'] as $tag) {
    wp_insert_term($tag, 'post_tag');
}

// Otherwise the editor's welcome guide would show in whichever case opens it first.
update_user_meta(1, 'wp_persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false],
    '_modified' => gmdate('c'),
]);
